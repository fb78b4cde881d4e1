/*---
claim: A tick left by the script runs before a timer that is already due.
rule: drain-after-script
source: Node, src/api/callback.cc
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [timers, next-tick, clock]
expect: [tick, timer]
forbid: [timer, tick]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('timer'), 1);
process.nextTick(() => console.log('tick'));
block(5);

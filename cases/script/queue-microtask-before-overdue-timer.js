/*---
claim: A queueMicrotask callback left by the script runs before a timer that is already due.
rule: drain-after-script
source: Node, src/api/callback.cc
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, queue-microtask, clock]
expect: [microtask, timer]
forbid: [timer, microtask]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('timer'), 1);
queueMicrotask(() => console.log('microtask'));
block(5);

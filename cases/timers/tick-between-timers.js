/*---
claim: A timer's tick runs before the next timer of the same delay.
rule: drain-between-timers
source: https://github.com/nodejs/node/issues/22257
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [timers, next-tick, clock]
expect: [timer, tick, timer, tick]
forbid: [timer, timer, tick, tick]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function timer() {
  console.log('timer');
  process.nextTick(() => console.log('tick'));
}
setTimeout(timer, 1);
setTimeout(timer, 1);
block(4);

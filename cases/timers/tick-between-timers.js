/*---
claim: A timer's tick runs before the next timer of the same delay.
rule: drain-between-timers
source: https://github.com/nodejs/node/issues/22257
level: documented
features: [timers, next-tick, clock]
expect: [a, tick, b]
forbid: [a, b, tick]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  process.nextTick(() => console.log('tick'));
}, 1);
setTimeout(() => console.log('b'), 1);
block(4);

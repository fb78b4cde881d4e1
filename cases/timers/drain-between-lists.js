/*---
claim: A drain separates due timers of different delays.
rule: drain-between-timers
source: Node, lib/internal/timers.js
level: documented
features: [timers, next-tick, promises, clock]
expect: [a, tick, job, b]
forbid: [a, b, tick, job]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  Promise.resolve().then(() => console.log('job'));
  process.nextTick(() => console.log('tick'));
}, 1);
setTimeout(() => console.log('b'), 3);
block(6);

/*---
claim: A drain hands over between ticks and microtasks 1200 times before the loop moves on.
rule: drain-repeats
source: Node, lib/internal/process/task_queues.js
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, next-tick, promises]
expect: [immediate after 1200]
forbid: [immediate after 2]
---*/
let rounds = 0;
const round = () => {
  if (++rounds < 1200) Promise.resolve().then(() => process.nextTick(round));
};
setImmediate(() => console.log('immediate after', rounds));
round();

/*---
claim: A tick queued by an immediate's microtask runs before the next immediate.
rule: drain-repeats
source: Node, lib/internal/process/task_queues.js
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, next-tick, promises]
expect: [a, job, tick, b]
forbid: [a, job, b, tick]
---*/
setImmediate(() => {
  console.log('a');
  Promise.resolve().then(() => {
    console.log('job');
    process.nextTick(() => console.log('tick'));
  });
});
setImmediate(() => console.log('b'));

/*---
claim: A tick queued by a microtask runs before a waiting immediate.
rule: drain-repeats
source: Node, lib/internal/process/task_queues.js
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, next-tick, promises]
expect: [job, tick, immediate]
forbid: [job, immediate, tick]
---*/
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => {
  console.log('job');
  process.nextTick(() => console.log('tick'));
});

/*---
claim: A tick queued by a microtask runs although nothing keeps the loop alive.
rule: drain-repeats
source: Node, lib/internal/process/task_queues.js
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises]
expect: [job, tick]
forbid: [job]
---*/
Promise.resolve().then(() => {
  console.log('job');
  process.nextTick(() => console.log('tick'));
});

/*---
claim: Inside a timer, a tick runs before a promise job that was queued first.
rule: ticks-before-microtasks
source: Node, lib/internal/process/task_queues.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, next-tick, promises]
expect: [tick, job]
forbid: [job, tick]
---*/
setTimeout(() => {
  Promise.resolve().then(() => console.log('job'));
  process.nextTick(() => console.log('tick'));
}, 1);

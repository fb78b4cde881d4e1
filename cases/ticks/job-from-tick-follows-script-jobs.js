/*---
claim: A promise job queued by a tick goes behind the jobs that the script queued.
rule: ticks-before-microtasks
source: Node, lib/internal/process/task_queues.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises]
expect: [tick, script job, tick job]
forbid: [tick, tick job, script job]
---*/
process.nextTick(() => {
  console.log('tick');
  Promise.resolve().then(() => console.log('tick job'));
});
Promise.resolve().then(() => console.log('script job'));

/*---
claim: A promise job queued by one tick waits for the remaining ticks.
rule: ticks-before-microtasks
source: Node, lib/internal/process/task_queues.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises]
expect: [a, b, job]
forbid: [a, job, b]
---*/
process.nextTick(() => {
  console.log('a');
  Promise.resolve().then(() => console.log('job'));
});
process.nextTick(() => console.log('b'));

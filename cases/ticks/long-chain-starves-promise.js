/*---
claim: A chain of 2500 ticks finishes before a waiting promise job.
rule: ticks-before-microtasks
source: Node, lib/internal/process/task_queues.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises]
expect: [job after 2500]
forbid: [job after 1]
---*/
let links = 0;
const link = () => {
  if (++links < 2500) process.nextTick(link);
};
Promise.resolve().then(() => console.log('job after', links));
process.nextTick(link);

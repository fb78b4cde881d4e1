/*---
claim: Five thousand ticks queued at once all run in order, before any promise job.
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises]
expect: [in order 5000]
forbid: [in order 2048]
---*/
let inOrder = 0;
Promise.resolve().then(() => console.log('in order', inOrder));
for (let i = 0; i < 5000; i++)
  process.nextTick(() => {
    if (i === inOrder) inOrder++;
  });

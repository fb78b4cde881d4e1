/*---
claim: Inside a timer, promise jobs and queueMicrotask callbacks still share one queue.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, queue-microtask, promises]
expect: [job 1, microtask, job 2]
forbid: [microtask, job 1, job 2]
---*/
setTimeout(() => {
  Promise.resolve().then(() => console.log('job 1'));
  queueMicrotask(() => console.log('microtask'));
  Promise.resolve().then(() => console.log('job 2'));
}, 1);

/*---
claim: The last timer's drain comes before the immediates.
rule: drain-between-timers
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, immediate, next-tick, promises]
expect: [tick, job, immediate]
forbid: [immediate, tick, job]
---*/
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('job'));
  process.nextTick(() => console.log('tick'));
}, 1);

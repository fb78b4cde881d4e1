/*---
claim: A whole promise chain started by one immediate finishes before the next.
rule: drain-between-immediates
source: Node, lib/internal/timers.js
level: documented
link:
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate, promises]
expect: [a, job 1, job 2, b]
forbid: [a, job 1, b, job 2]
---*/
setImmediate(() => {
  console.log('a');
  Promise.resolve()
    .then(() => console.log('job 1'))
    .then(() => console.log('job 2'));
});
setImmediate(() => console.log('b'));

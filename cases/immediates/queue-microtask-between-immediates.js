/*---
claim: An immediate's queueMicrotask callback runs before the next immediate.
rule: drain-between-immediates
source: Node, lib/internal/timers.js
level: documented
link:
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate, queue-microtask]
expect: [a, microtask, b]
forbid: [a, b, microtask]
---*/
setImmediate(() => {
  console.log('a');
  queueMicrotask(() => console.log('microtask'));
});
setImmediate(() => console.log('b'));

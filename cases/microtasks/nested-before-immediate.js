/*---
claim: A microtask queued by a microtask runs before a waiting immediate.
rule: microtasks-run-until-empty
source: HTML, perform a microtask checkpoint
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, queue-microtask]
expect: [outer, inner, immediate]
forbid: [outer, immediate, inner]
---*/
setImmediate(() => console.log('immediate'));
queueMicrotask(() => {
  console.log('outer');
  queueMicrotask(() => console.log('inner'));
});

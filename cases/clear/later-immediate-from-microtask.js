/*---
claim: A microtask between immediates can clear one further down the batch.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#clearimmediateimmediate
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, promises]
expect: [a, b, d]
forbid: [a, b, c, d]
---*/
setImmediate(() => {
  console.log('a');
  Promise.resolve().then(() => clearImmediate(c));
});
setImmediate(() => console.log('b'));
const c = setImmediate(() => console.log('c'));
setImmediate(() => console.log('d'));

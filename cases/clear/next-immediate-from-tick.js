/*---
claim: A tick between two immediates can clear the second, which is the last of the batch.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#clearimmediateimmediate
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, next-tick]
expect: [a, tick]
forbid: [a, tick, b]
---*/
setImmediate(() => {
  console.log('a');
  process.nextTick(() => {
    console.log('tick');
    clearImmediate(b);
  });
});
const b = setImmediate(() => console.log('b'));

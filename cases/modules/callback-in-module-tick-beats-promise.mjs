/*---
claim: Inside a callback that a module has scheduled, the tick beats the promise again.
rule: ticks-before-microtasks
source: Node docs, When to use queueMicrotask() vs. process.nextTick()
level: observed
features: [immediate, next-tick, promises, esm]
expect: [tick, promise]
forbid: [promise, tick]
---*/
setImmediate(() => {
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
});

/*---
claim: 'unref is not counted: one ref undoes two calls.'
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link:
  - https://nodejs.org/api/timers.html#timeoutref
  - https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref]
expect: [script, timer]
forbid: [script]
---*/
setTimeout(() => console.log('timer'), 5)
  .unref()
  .unref()
  .ref();
console.log('script');

/*---
claim: 'ref is not counted: one unref releases a timer that was referenced twice.'
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link:
  - https://nodejs.org/api/timers.html#timeoutref
  - https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref]
expect: [script]
forbid: [script, timer]
---*/
setTimeout(() => console.log('timer'), 1500)
  .ref()
  .ref()
  .unref();
console.log('script');

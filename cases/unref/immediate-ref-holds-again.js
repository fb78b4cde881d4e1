/*---
claim: ref makes an unreferenced immediate hold the loop again, however often unref was called.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link:
  - https://nodejs.org/api/timers.html#immediateref
  - https://nodejs.org/api/timers.html#immediateunref
features: [immediate, unref]
expect: [script, immediate]
forbid: [script]
---*/
setImmediate(() => console.log('immediate'))
  .unref()
  .unref()
  .ref();
console.log('script');

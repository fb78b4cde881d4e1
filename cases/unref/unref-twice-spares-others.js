/*---
claim: Calling unref twice on one timer does not release the loop from another.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link: https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref]
expect: [script, kept]
forbid: [script]
---*/
setTimeout(() => {}, 1000)
  .unref()
  .unref();
setTimeout(() => console.log('kept'), 5);
console.log('script');

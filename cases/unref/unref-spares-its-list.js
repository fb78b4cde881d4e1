/*---
claim: Unreferencing one timer leaves another of the same delay holding the loop.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link: https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref]
expect: [script, kept]
forbid: [script]
---*/
setTimeout(() => {}, 5).unref();
setTimeout(() => console.log('kept'), 5);
console.log('script');

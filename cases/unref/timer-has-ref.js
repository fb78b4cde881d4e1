/*---
claim: hasRef follows unref and ref on a Timeout.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link: https://nodejs.org/api/timers.html#timeouthasref
features: [timers, unref, has-ref]
expect: [true, false, true]
forbid: [true, true, true]
---*/
const timer = setTimeout(() => {}, 1);
console.log(timer.hasRef());
timer.unref();
console.log(timer.hasRef());
timer.ref();
console.log(timer.hasRef());

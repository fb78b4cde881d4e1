/*---
claim: hasRef follows unref and ref on an Immediate.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link: https://nodejs.org/api/timers.html#immediatehasref
features: [immediate, unref, has-ref]
expect: [true, false, true]
forbid: [true, true, true]
---*/
const immediate = setImmediate(() => {});
console.log(immediate.hasRef());
immediate.unref();
console.log(immediate.hasRef());
immediate.ref();
console.log(immediate.hasRef());

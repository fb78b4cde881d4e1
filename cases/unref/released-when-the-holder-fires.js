/*---
claim: Once the last referenced timer has fired, a distant unreferenced one is dropped.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: observed
features: [timers, unref]
expect: [holder]
forbid: [holder, far]
---*/
setTimeout(() => console.log('far'), 1500).unref();
setTimeout(() => console.log('holder'), 2);

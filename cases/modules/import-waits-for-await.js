/*---
claim: import() settles only when the top-level await of its module has finished.
rule: modules-run-once-in-order
source: ECMAScript, Import Calls
level: spec
link: https://tc39.es/ecma262/#sec-ContinueDynamicImport
features: [promises, async-await, dynamic-import]
expect: [slept, imported]
forbid: [imported, slept]
---*/
import('./_sleeps.mjs').then(() => console.log('imported'));

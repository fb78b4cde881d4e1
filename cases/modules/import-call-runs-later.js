/*---
claim: import() runs its module only after the calling code has finished.
rule: modules-run-once-in-order
source: ECMAScript, Import Calls
level: spec
link: https://tc39.es/ecma262/#sec-ContinueDynamicImport
features: [promises, dynamic-import]
expect: [script, plain, imported]
forbid: [plain, script, imported]
---*/
import('./_plain.mjs').then(() => console.log('imported'));
console.log('script');

/*---
claim: A microtask queued by the body of a module runs before its import() settles.
rule: modules-run-once-in-order
source: ECMAScript, Import Calls
level: spec
link: https://tc39.es/ecma262/#sec-ContinueDynamicImport
features: [promises, dynamic-import]
expect: [promise of import, imported]
forbid: [imported, promise of import]
---*/
import('./_queues.mjs').then(() => console.log('imported'));

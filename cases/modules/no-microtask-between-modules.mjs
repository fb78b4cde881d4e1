/*---
claim: No microtask runs between an import and its importer.
rule: modules-run-once-in-order
source: ECMAScript, Cyclic Module Records
level: spec
link: https://tc39.es/ecma262/#sec-innermoduleevaluation
features: [promises, esm]
expect: [entry, promise of import]
forbid: [promise of import, entry]
---*/
import './_queues.mjs';

console.log('entry');

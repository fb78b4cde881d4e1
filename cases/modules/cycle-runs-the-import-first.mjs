/*---
claim: In a cycle the imported module runs first, and each module runs once.
rule: modules-run-once-in-order
source: ECMAScript, Cyclic Module Records
level: spec
link: https://tc39.es/ecma262/#sec-innermoduleevaluation
features: [esm]
expect: [import, entry]
forbid: [entry, import, entry]
---*/
import './_cycle.mjs';

console.log('entry');

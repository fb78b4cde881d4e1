/*---
claim: An import runs before every statement of its importer, even one written above it.
rule: modules-run-once-in-order
source: ECMAScript, Cyclic Module Records
level: spec
link: https://tc39.es/ecma262/#sec-innermoduleevaluation
features: [esm]
expect: [plain, entry]
forbid: [entry, plain]
---*/
console.log('entry');
import './_plain.mjs';

/*---
claim: A module runs only when the top-level await of its import has finished.
rule: modules-run-once-in-order
source: ECMAScript, Cyclic Module Records
level: spec
link:
  - https://tc39.es/ecma262/#sec-innermoduleevaluation
  - https://tc39.es/ecma262/#sec-async-module-execution-fulfilled
features: [async-await, esm, top-level-await]
expect: [slept, entry]
forbid: [entry, slept]
---*/
import './_sleeps.mjs';

console.log('entry');

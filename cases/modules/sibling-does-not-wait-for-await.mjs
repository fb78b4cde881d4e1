/*---
claim: A later import runs while an earlier one is awaiting.
rule: modules-run-once-in-order
source: ECMAScript, Cyclic Module Records
level: spec
link:
  - https://tc39.es/ecma262/#sec-innermoduleevaluation
  - https://tc39.es/ecma262/#sec-async-module-execution-fulfilled
features: [async-await, esm, top-level-await]
expect: [awaiting, plain, awaited]
forbid: [awaiting, awaited, plain]
---*/
import './_awaits.mjs';
import './_plain.mjs';

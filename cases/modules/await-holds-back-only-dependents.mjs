/*---
claim: Await in a deep import holds back its own importers, not a module written after them.
rule: modules-run-once-in-order
source: ECMAScript, Cyclic Module Records
level: spec
link:
  - https://tc39.es/ecma262/#sec-innermoduleevaluation
  - https://tc39.es/ecma262/#sec-async-module-execution-fulfilled
features: [esm]
expect: [plain, slept, dependent]
forbid: [slept, dependent, plain]
---*/
import './_needs-sleeper.mjs';
import './_plain.mjs';

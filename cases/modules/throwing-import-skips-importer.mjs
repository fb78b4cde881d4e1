/*---
claim: When an import throws, its importer never runs and the exit code is 1.
rule: uncaught-exception-exits
source: ECMAScript, Cyclic Module Records
level: documented
link:
  - https://nodejs.org/api/process.html#exit-codes
  - https://tc39.es/ecma262/#sec-innermoduleevaluation
features: [esm]
expect: [throwing, "<exit 1>"]
forbid: [throwing, entry]
---*/
import './_throws.mjs';

console.log('entry');

/*---
claim: import() of a missing file rejects; it does not throw.
rule: modules-run-once-in-order
source: ECMAScript, Import Calls
level: documented
link:
  - https://nodejs.org/api/errors.html#err_module_not_found
  - https://tc39.es/ecma262/#sec-ContinueDynamicImport
features: [promises, dynamic-import]
expect: [script, ERR_MODULE_NOT_FOUND]
forbid: [ERR_MODULE_NOT_FOUND, script]
---*/
import('./_absent.mjs').catch((error) => console.log(error.code));
console.log('script');

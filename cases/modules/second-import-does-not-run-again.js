/*---
claim: A second import() gives the same namespace and does not run the module again.
rule: modules-run-once-in-order
source: ECMAScript, Import Calls
level: spec
link:
  - https://tc39.es/ecma262/#sec-HostLoadImportedModule
  - https://tc39.es/ecma262/#sec-innermoduleevaluation
features: [async-await, dynamic-import]
expect: [plain, "true"]
forbid: [plain, plain, "false"]
---*/
(async () => {
  const first = await import('./_plain.mjs');
  console.log(first === (await import('./_plain.mjs')));
})();

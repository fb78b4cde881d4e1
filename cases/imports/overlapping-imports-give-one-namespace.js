/*---
claim: Overlapping import() calls of one module run it once and give the same namespace.
rule: import-runs-a-module-once
source: ECMAScript, Cyclic Module Records
level: spec
link: https://tc39.es/ecma262/#sec-HostLoadImportedModule
features: [promises, dynamic-import]
expect: [plain, "true"]
forbid: [plain, "false"]
---*/
Promise.all([import('./_plain.mjs'), import('./_plain.mjs')]).then(([one, other]) => {
  console.log(one === other);
});

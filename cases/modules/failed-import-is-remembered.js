/*---
claim: A module that has thrown rejects every later import() with the same error, and none is unhandled.
rule: modules-run-once-in-order
source: ECMAScript, Cyclic Module Records
level: spec
link:
  - https://tc39.es/ecma262/#sec-HostLoadImportedModule
  - https://tc39.es/ecma262/#sec-innermoduleevaluation
features: [promises, async-await, dynamic-import]
expect: [throwing, "true"]
forbid: [throwing, throwing, "false"]
---*/
(async () => {
  const first = await import('./_throws.mjs').catch((error) => error);
  console.log(first === (await import('./_throws.mjs').catch((error) => error)));
})();

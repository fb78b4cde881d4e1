/*---
claim: A throw after a top-level await rejects each of the overlapping import() calls with that
  error.
rule: import-runs-a-module-once
source: ECMAScript, Cyclic Module Records
level: spec
link: https://tc39.es/ecma262/#sec-async-module-execution-rejected
features: [promises, all-settled, async-await, dynamic-import]
expect: [rejected rejected true]
forbid: [rejected fulfilled false]
---*/
Promise.allSettled([import('./_fails-late.mjs'), import('./_fails-late.mjs')]).then(([a, b]) => {
  console.log(a.status, b.status, a.reason === b.reason);
});

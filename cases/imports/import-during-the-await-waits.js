/*---
claim: An import() that begins while the module is at its top-level await waits for the rest of it.
rule: import-runs-a-module-once
source: Node, lib/internal/modules/esm/module_job.js
level: observed
features: [immediate, promises, async-await, dynamic-import]
expect: [start, importing, finish, imported]
forbid: [start, importing, imported, finish]
---*/
globalThis.onPause = () => {
  console.log('importing');
  import('./_pauses.mjs').then(() => console.log('imported'));
};
import('./_pauses.mjs');

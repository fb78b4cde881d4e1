/*---
claim: An import() of a module whose dependency is already at its await runs that module only after
  it.
rule: import-runs-a-module-once
source: Node, lib/internal/modules/esm/module_job.js
level: observed
features: [immediate, promises, async-await, esm, module-detection, dynamic-import]
expect: [start, importing, finish, dependent]
forbid: [start, importing, finish]
---*/
globalThis.onPause = () => {
  console.log('importing');
  import('./_needs-pauses.mjs');
};
import('./_pauses.mjs');

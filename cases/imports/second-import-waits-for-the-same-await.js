/*---
claim: Two overlapping import() calls of one module both wait for its top-level await, and settle in
  order.
rule: import-runs-a-module-once
source: Node, lib/internal/modules/esm/module_job.js
level: observed
features: [immediate, promises, async-await, dynamic-import]
expect: [start, finish, first, second]
forbid: [second, start, finish, first]
---*/
import('./_pauses.mjs').then(() => console.log('first'));
import('./_pauses.mjs').then(() => console.log('second'));

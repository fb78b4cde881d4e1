/*---
claim: While one imported module waits at its top-level await, another can be imported and run.
rule: imports-run-side-by-side
source: Node, lib/internal/modules/esm/loader.js
level: observed
features: [promises, async-await, dynamic-import]
expect: [waiting, plain, released, imported]
forbid: [waiting]
---*/
globalThis.whileWaiting = (release) => import('./_plain.mjs').then(release);
import('./_waits.mjs').then(() => console.log('imported'));

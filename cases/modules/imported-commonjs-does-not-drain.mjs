/*---
claim: The tick of an imported CommonJS file waits until the importing module has run.
rule: module-entry-timing
source: Node, lib/internal/modules/run_main.js
level: observed
features: [next-tick, esm]
expect: [required, entry, tick of required]
forbid: [required, tick of required, entry]
---*/
import './_queues.cjs';

console.log('entry');

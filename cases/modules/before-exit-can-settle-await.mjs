/*---
claim: A beforeExit listener can settle a top-level await, and the exit code is then 0.
rule: top-level-await
source: Node docs, Top-level await
level: observed
features: [promises, async-await, process-events, esm, top-level-await]
expect: [resumed]
forbid: ["<exit 13>"]
---*/
await new Promise((resolve) => process.once('beforeExit', resolve));
console.log('resumed');

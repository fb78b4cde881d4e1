/*---
claim: Awaiting an unreferenced timer does not keep the loop alive.
rule: top-level-await
source: Node docs, Top-level await
level: documented
link:
  - https://nodejs.org/api/esm.html#top-level-await
  - https://nodejs.org/api/timers.html#timeoutunref
features: [timers, promises, async-await, unref, esm, top-level-await]
expect: ["<exit 13>"]
forbid: [resumed]
---*/
await new Promise((resolve) => setTimeout(resolve, 600).unref());
console.log('resumed');

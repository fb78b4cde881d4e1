/*---
claim: A top-level await that never settles ends the process with code 13.
rule: top-level-await
source: Node docs, Top-level await
level: documented
link: https://nodejs.org/api/esm.html#top-level-await
features: [promises, async-await, esm, top-level-await]
expect: [waiting, "<exit 13>"]
forbid: [waiting]
---*/
console.log('waiting');
await new Promise(() => {});

/*---
claim: An unreferenced immediate set in a file callback runs, since check follows poll.
rule: unref-keeps-its-place
source: Node docs, File system
level: observed
features: [immediate, unref, fs]
expect: [stat, immediate]
forbid: [stat]
---*/
const fs = require('fs');

fs.stat(__filename, () => {
  console.log('stat');
  setImmediate(() => console.log('immediate')).unref();
});

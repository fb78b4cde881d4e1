/*---
claim: Each file callback of a chain runs its tick before its promise, not only the first.
rule: drain-after-io
source: Node docs, File system
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, fs]
expect: [tick 1, promise 1, tick 2, promise 2]
forbid: [tick 1, promise 1, promise 2, tick 2]
---*/
const fs = require('fs');

function round(n) {
  fs.access(__filename, () => {
    Promise.resolve().then(() => console.log(`promise ${n}`));
    process.nextTick(() => console.log(`tick ${n}`));
    if (n < 2) round(n + 1);
  });
}
round(1);

/*---
claim: In every file callback, not only the first, a tick runs before a promise job.
rule: ticks-before-microtasks
source: https://github.com/oven-sh/bun/pull/33366
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, fs]
expect: [tick 1, job 1, tick 2, job 2, tick 3, job 3, tick 4, job 4]
forbid: [tick 1, job 1, job 2, tick 2, job 3, tick 3, job 4, tick 4]
---*/
const fs = require('fs');

function round(n) {
  fs.access(__filename, () => {
    Promise.resolve().then(() => console.log('job', n));
    process.nextTick(() => console.log('tick', n));
    if (n < 4) round(n + 1);
  });
}
round(1);

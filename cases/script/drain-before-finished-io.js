/*---
claim: The script's ticks and microtasks run before the callback of a job that has already finished.
rule: drain-after-script
source: Node, src/api/callback.cc
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, clock, fs]
expect: [tick, job, stat]
forbid: [stat, tick, job]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(__filename, () => console.log('stat'));
block(5);
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('job'));

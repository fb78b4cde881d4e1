/*---
claim: Each of three finished jobs is followed by its own drain.
rule: drain-after-io
source: Node, src/api/callback.cc
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, clock, fs]
expect: [stat, tick, job, stat, tick, job, stat, tick, job]
forbid: [stat, stat, stat, tick, tick, tick, job, job, job]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

for (let i = 0; i < 3; i++)
  fs.stat(__filename, () => {
    console.log('stat');
    Promise.resolve().then(() => console.log('job'));
    process.nextTick(() => console.log('tick'));
  });
block(15);

/*---
claim: An I/O callback's ticks and microtasks run before its immediate.
rule: drain-after-io
source: Node, src/api/callback.cc
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, next-tick, promises, fs]
expect: [tick, job, immediate]
forbid: [immediate, tick, job]
---*/
const fs = require('fs');

fs.stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('job'));
  process.nextTick(() => console.log('tick'));
});

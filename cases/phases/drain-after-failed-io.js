/*---
claim: 'The callback of a failed file call is not a microtask either: its tick beats its promise
  job.'
rule: drain-after-io
source: Node, src/api/callback.cc
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, fs]
expect: [tick, job]
forbid: [job, tick]
---*/
const fs = require('fs');

fs.readFile(`${__filename}.missing`, () => {
  Promise.resolve().then(() => console.log('job'));
  process.nextTick(() => console.log('tick'));
});

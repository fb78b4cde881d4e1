/*---
claim: A synchronous file call returns before any waiting tick or microtask runs.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: documented
link:
  - https://nodejs.org/api/fs.html#synchronous-api
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, fs]
expect: [read, tick, job]
forbid: [tick, job, read]
---*/
const fs = require('fs');

process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('job'));
fs.readFileSync(__filename);
console.log('read');

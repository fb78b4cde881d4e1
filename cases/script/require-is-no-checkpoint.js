/*---
claim: Requiring a built-in module runs no waiting tick or microtask.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, events]
expect: [required, tick, job]
forbid: [tick, job, required]
---*/
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('job'));
require('events');
console.log('required');

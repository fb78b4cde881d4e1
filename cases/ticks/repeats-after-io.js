/*---
claim: A tick queued by an I/O callback's microtask runs before that callback's immediate.
rule: drain-repeats
source: Node, lib/internal/process/task_queues.js
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, next-tick, promises, fs]
expect: [job, tick, immediate]
forbid: [job, immediate, tick]
---*/
const fs = require('fs');

fs.stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => {
    console.log('job');
    process.nextTick(() => console.log('tick'));
  });
});

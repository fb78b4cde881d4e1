/*---
claim: From an I/O callback the order is ticks, microtasks, immediates, timers and then the next
  I/O.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, next-tick, promises, clock, fs]
expect: [tick, job, immediate, timer, stat]
forbid: [tick, job, timer, immediate, stat]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(__filename, () => {
  fs.stat(__filename, () => console.log('stat'));
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('job'));
  process.nextTick(() => console.log('tick'));
  block(5);
});

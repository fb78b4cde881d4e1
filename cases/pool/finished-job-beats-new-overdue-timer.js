/*---
claim: From a timer, the immediate runs before a new overdue timer while a job is in flight.
rule: poll-before-check
source: libuv, src/threadpool.c
level: observed
features: [timers, immediate, clock, fs]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  fs.stat(__filename, () => {});
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  block(15);
}, 1);

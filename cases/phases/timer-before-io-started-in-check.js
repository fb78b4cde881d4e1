/*---
claim: From an immediate, an overdue timer runs before a job that has already finished.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock, fs]
expect: [timer, stat]
forbid: [stat, timer]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  fs.stat(__filename, () => console.log('stat'));
  setTimeout(() => console.log('timer'), 1);
  block(5);
});

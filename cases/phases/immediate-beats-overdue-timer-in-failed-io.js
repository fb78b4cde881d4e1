/*---
claim: A failed file call also reports in poll, so its immediate beats its overdue timer.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock, fs]
expect: [ENOENT, immediate, timer]
forbid: [ENOENT, timer, immediate]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(`${__filename}.missing`, (error) => {
  console.log(error.code);
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  block(5);
});

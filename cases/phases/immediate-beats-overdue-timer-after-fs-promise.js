/*---
claim: An fs promise resumes within poll, so its immediate beats its overdue timer.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, promises, clock, fs, fs-promises]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.promises.stat(__filename).then(() => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  block(5);
});

/*---
claim: From an I/O callback, an immediate always beats a zero-delay timer.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, fs]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const fs = require('fs');

fs.stat(__filename, () => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
});

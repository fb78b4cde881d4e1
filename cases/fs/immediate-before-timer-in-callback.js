/*---
claim: In a readFile callback an immediate beats a timer, even an overdue one.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock, fs]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.readFile(__filename, () => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
  block(5);
});

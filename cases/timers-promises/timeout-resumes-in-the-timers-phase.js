/*---
claim: Code after a promise timer is still in the timers phase, so its immediate beats its overdue
  timer.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, async-await, clock, timers-promises]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const timers = require('timers/promises');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

(async () => {
  await timers.setTimeout(1);
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  block(4);
})();

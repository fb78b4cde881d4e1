/*---
claim: A timer that is overdue when the script ends beats an immediate.
rule: timers-before-first-poll
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock]
expect: [timer, immediate]
forbid: [immediate, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timer'), 1);
block(5);

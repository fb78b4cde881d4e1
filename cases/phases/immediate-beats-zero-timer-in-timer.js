/*---
claim: From a timer, an immediate always beats a zero-delay timer.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
setTimeout(() => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
}, 1);

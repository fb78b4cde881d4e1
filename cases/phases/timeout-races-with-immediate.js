/*---
claim: From the script, a zero-delay timer and an immediate come in either order.
rule: timers-before-first-poll
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate]
expect:
  - [immediate, timer]
  - [timer, immediate]
forbid: [timer]
---*/
setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('immediate'));

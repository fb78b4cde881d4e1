/*---
claim: An unreferenced immediate does not stop poll from sleeping until the next timer.
rule: poll-waits-for-next-timer
source: libuv, uv__backend_timeout in src/unix/core.c
level: observed
features: [timers, immediate, unref, clock]
expect: [slept, timer]
forbid: [awake, timer]
---*/
setImmediate(() => {
  const start = Date.now();
  setTimeout(() => console.log('timer'), 25);
  setImmediate(() => console.log(Date.now() - start >= 20 ? 'slept' : 'awake')).unref();
});

/*---
claim: A timer set while a distant one is pending shortens the next sleep.
rule: poll-waits-for-next-timer
source: libuv, uv__backend_timeout in src/unix/core.c
level: observed
features: [timers, immediate]
expect: [near]
forbid: [near, far]
---*/
const far = setTimeout(() => console.log('far'), 1500);
setImmediate(() =>
  setTimeout(() => {
    console.log('near');
    setImmediate(() => clearTimeout(far));
  }, 2),
);

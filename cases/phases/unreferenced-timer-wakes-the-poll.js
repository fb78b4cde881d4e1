/*---
claim: Poll wakes for an unreferenced timer that is nearer than the referenced one.
rule: poll-waits-for-next-timer
source: libuv, uv__backend_timeout in src/unix/core.c
level: observed
features: [timers, immediate, unref]
expect: [near]
forbid: [near, far]
---*/
const far = setTimeout(() => console.log('far'), 1500);
setTimeout(() => {
  console.log('near');
  setImmediate(() => clearTimeout(far));
}, 5).unref();

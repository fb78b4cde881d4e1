/*---
claim: A full iteration follows the first timers phase, so an unreferenced immediate queued there
  runs.
rule: timers-before-first-poll
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, unref, clock]
expect: [timer, immediate]
forbid: [timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('timer');
  setImmediate(() => console.log('immediate')).unref();
}, 1);
block(4);

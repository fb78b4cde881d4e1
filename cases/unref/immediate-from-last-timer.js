/*---
claim: No check phase follows the last timers phase, so an unreferenced immediate queued there never
  runs.
rule: life-is-tested-once-per-iteration
source: libuv, uv__loop_alive in src/unix/core.c
level: observed
features: [timers, immediate, unref]
expect: [timer]
forbid: [timer, immediate]
---*/
setImmediate(() =>
  setTimeout(() => {
    console.log('timer');
    setImmediate(() => console.log('immediate')).unref();
  }, 3),
);

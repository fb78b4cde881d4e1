/*---
claim: An unreferenced timer that runs in the last timers phase can keep the loop going.
rule: life-is-tested-once-per-iteration
source: libuv, uv__loop_alive in src/unix/core.c
level: observed
features: [timers, immediate, unref, clock]
expect: [timer, revived]
forbid: [timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  setTimeout(() => {
    console.log('timer');
    setImmediate(() => console.log('revived'));
  }, 1).unref();
  block(4);
});

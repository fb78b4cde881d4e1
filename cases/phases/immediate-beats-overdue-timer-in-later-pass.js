/*---
claim: From a timer of a later iteration, an immediate beats a timer that is overdue.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() =>
  setTimeout(() => {
    setTimeout(() => console.log('timer'), 1);
    setImmediate(() => console.log('immediate'));
    block(5);
  }, 1),
);

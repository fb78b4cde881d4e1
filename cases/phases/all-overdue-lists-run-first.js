/*---
claim: The first timers phase runs every overdue list before any immediate.
rule: timers-before-first-poll
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock]
expect: [1 ms, 2 ms, 3 ms, immediate]
forbid: [1 ms, immediate, 2 ms, 3 ms]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('1 ms'), 1);
setTimeout(() => console.log('2 ms'), 2);
setTimeout(() => console.log('3 ms'), 3);
block(6);

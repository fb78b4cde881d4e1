/*---
claim: Every due timer runs before the immediate that the first of them queued.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock]
expect: [a, b, c, immediate]
forbid: [a, immediate, b, c]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  setImmediate(() => console.log('immediate'));
}, 1);
setTimeout(() => console.log('b'), 1);
setTimeout(() => console.log('c'), 2);
block(5);

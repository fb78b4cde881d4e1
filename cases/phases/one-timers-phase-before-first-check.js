/*---
claim: Only one timers phase precedes the first check phase.
rule: timers-before-first-poll
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock]
expect: [timer, immediate, nested timer]
forbid: [timer, nested timer, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => console.log('immediate'));
setTimeout(() => {
  console.log('timer');
  setTimeout(() => console.log('nested timer'), 1);
  block(4);
}, 1);
block(4);

/*---
claim: An overdue interval takes its first lap before the script's immediate.
rule: timers-before-first-poll
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock]
expect: [lap, immediate]
forbid: [immediate, lap]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => console.log('immediate'));
const beat = setInterval(() => {
  console.log('lap');
  clearInterval(beat);
}, 1);
block(4);

/*---
claim: An immediate from one lap runs before the next lap, even when the lap outlasts the period.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock]
expect: [lap, immediate, lap, immediate]
forbid: [lap, lap, immediate, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let laps = 0;
const beat = setInterval(() => {
  console.log('lap');
  setImmediate(() => console.log('immediate'));
  block(4);
  if (++laps === 2) clearInterval(beat);
}, 1);

/*---
claim: An interval that missed many periods runs once in a pass.
rule: interval-counts-from-callback-start
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, clock]
expect: [lap 1, immediate, lap 2]
forbid: [lap 1, lap 2, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let laps = 0;
const beat = setInterval(() => {
  console.log('lap', ++laps);
  if (laps === 2) clearInterval(beat);
}, 2);
setImmediate(() => console.log('immediate'));
block(15);

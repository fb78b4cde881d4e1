/*---
claim: An interval rejoins its list behind a timeout of the same delay that its callback set.
rule: interval-counts-from-callback-start
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [lap 1, timeout, lap 2]
forbid: [lap 1, lap 2, timeout]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let laps = 0;
const beat = setInterval(() => {
  console.log('lap', ++laps);
  if (laps === 2) return clearInterval(beat);
  block(4);
  setTimeout(() => console.log('timeout'), 8);
}, 8);

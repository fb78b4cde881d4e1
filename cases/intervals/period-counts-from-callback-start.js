/*---
claim: A slow lap uses up the next period, so the next lap beats a short timeout set at its end.
rule: interval-counts-from-callback-start
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [lap 1, lap 2, timeout]
forbid: [lap 1, timeout, lap 2]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let laps = 0;
const beat = setInterval(() => {
  console.log('lap', ++laps);
  if (laps === 2) return clearInterval(beat);
  block(12);
  setTimeout(() => console.log('timeout'), 2);
}, 10);

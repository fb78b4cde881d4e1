/*---
claim: After a late lap, the next one waits a full period instead of keeping to the first schedule.
rule: interval-counts-from-callback-start
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [timeout, lap 1, follower, lap 2]
forbid: [timeout, lap 1, lap 2, follower]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('timeout');
  setTimeout(() => console.log('follower'), 9);
}, 1);
let laps = 0;
const beat = setInterval(() => {
  console.log('lap', ++laps);
  if (laps === 2) clearInterval(beat);
}, 10);
block(24);

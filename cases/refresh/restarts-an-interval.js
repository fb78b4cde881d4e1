/*---
claim: Refreshing an interval moves its next lap, and it goes on repeating.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: observed
features: [timers, refresh]
expect: [timeout, lap 1, lap 2]
forbid: [lap 1, timeout, lap 2]
---*/
let laps = 0;
const beat = setInterval(() => {
  console.log('lap', ++laps);
  if (laps === 2) clearInterval(beat);
}, 4);
setTimeout(() => console.log('timeout'), 4);
beat.refresh();

/*---
claim: The first lap of an interval waits a full period.
rule: interval-counts-from-callback-start
source: Node, lib/internal/timers.js
level: observed
features: [timers]
expect: [timeout, lap]
forbid: [lap, timeout]
---*/
setTimeout(() => console.log('timeout'), 8);
const beat = setInterval(() => {
  console.log('lap');
  clearInterval(beat);
}, 8);

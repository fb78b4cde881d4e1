/*---
claim: An interval's first lap runs before a later timeout of the same delay.
rule: interval-counts-from-callback-start
source: Node, lib/internal/timers.js
level: observed
features: [timers]
expect: [lap, timeout]
forbid: [timeout, lap]
---*/
const beat = setInterval(() => {
  console.log('lap');
  clearInterval(beat);
}, 4);
setTimeout(() => console.log('timeout'), 4);

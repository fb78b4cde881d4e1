/*---
claim: Returning false from a lap does not stop an interval.
rule: interval-repeats
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/timers.html#setintervalcallback-delay-args
features: [timers]
expect: [lap 1, lap 2]
forbid: [lap 1]
---*/
let laps = 0;
const beat = setInterval(() => {
  console.log('lap', ++laps);
  if (laps === 2) clearInterval(beat);
  return false;
}, 1);

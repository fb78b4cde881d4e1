/*---
claim: An interval repeats until it is cleared.
rule: interval-repeats
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/timers.html#setintervalcallback-delay-args
features: [timers]
expect: [lap 1, lap 2, lap 3, lap 4, lap 5, lap 6]
forbid: [lap 1]
---*/
let laps = 0;
const beat = setInterval(() => {
  console.log('lap', ++laps);
  if (laps === 6) clearInterval(beat);
}, 1);

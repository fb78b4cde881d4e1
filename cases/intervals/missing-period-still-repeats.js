/*---
claim: An interval with no period repeats.
rule: timer-delay-coercion
source: Node docs, setTimeout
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
});

/*---
claim: An interval that clears itself on its second lap has no third.
rule: clear-cancels
source: https://github.com/nodejs/node/issues/59483
level: documented
link: https://nodejs.org/api/timers.html#clearintervaltimeout
features: [timers]
expect: [lap 1, lap 2, end]
forbid: [lap 1, lap 2, lap 3, end]
---*/
let laps = 0;
const beat = setInterval(() => {
  console.log('lap', ++laps);
  if (laps === 2) {
    clearInterval(beat);
    setTimeout(() => console.log('end'), 8);
  }
}, 2);

/*---
claim: clearInterval accepts an interval's number on a later lap.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#clearintervaltimeout
features: [timers, timer-id]
expect: [lap 1, lap 2, end]
forbid: [lap 1, lap 2, lap 3, end]
---*/
let laps = 0;
const beat = setInterval(() => {
  console.log('lap', ++laps);
  if (laps !== 2) return;
  clearInterval(id);
  setTimeout(() => {
    console.log('end');
    clearInterval(beat);
  }, 6);
}, 2);
const id = Number(beat);

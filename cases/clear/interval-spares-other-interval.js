/*---
claim: Clearing one interval leaves another of the same period running.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#clearintervaltimeout
features: [timers]
expect: [kept, kept, kept]
forbid: [kept]
---*/
const cleared = setInterval(() => clearInterval(cleared), 2);
let laps = 0;
const kept = setInterval(() => {
  console.log('kept');
  if (++laps === 3) clearInterval(kept);
}, 2);

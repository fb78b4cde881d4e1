/*---
claim: clearTimeout also cancels an interval.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#class-timeout
features: [timers]
expect: [end]
forbid: [lap, end]
---*/
const beat = setInterval(() => console.log('lap'), 1);
clearTimeout(beat);
setTimeout(() => {
  console.log('end');
  clearInterval(beat);
}, 3);

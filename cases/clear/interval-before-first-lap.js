/*---
claim: An interval cleared before its first lap never runs.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#clearintervaltimeout
features: [timers, unref]
expect: [end]
forbid: [lap, end]
---*/
const beat = setInterval(() => console.log('lap'), 1);
beat.unref();
clearInterval(beat);
setTimeout(() => console.log('end'), 3);

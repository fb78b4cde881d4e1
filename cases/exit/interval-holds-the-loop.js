/*---
claim: An interval keeps the loop alive between its laps, until it is cleared.
rule: loop-ends-when-idle
source: libuv, uv__loop_alive in src/unix/core.c
level: documented
link:
  - https://nodejs.org/api/timers.html#class-timeout
  - https://nodejs.org/api/process.html#event-beforeexit
features: [timers, process-events]
expect: [lap, lap, beforeExit]
forbid: [lap, beforeExit]
---*/
process.once('beforeExit', () => console.log('beforeExit'));
let laps = 0;
const beat = setInterval(() => {
  console.log('lap');
  if (++laps === 2) clearInterval(beat);
}, 5);

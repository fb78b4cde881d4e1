/*---
claim: An uncaught throw in an interval ends the process at its first lap.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/errors.html#error-propagation-and-interception
features: [timers]
expect: [lap, <exit 1>]
forbid: [lap, lap]
---*/
let laps = 0;
const beat = setInterval(() => {
  console.log('lap');
  if (++laps === 1) throw new Error('boom');
  clearInterval(beat);
}, 1);

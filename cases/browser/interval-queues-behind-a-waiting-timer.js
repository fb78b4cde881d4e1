/*---
claim: The second lap of a zero interval runs after a zero timer that the script set.
rule: interval-restarts-after-callback
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [lap 1, timeout, lap 2]
forbid: [lap 1, lap 2, timeout]
---*/
let laps = 0;
const interval = setInterval(() => {
  console.log(`lap ${++laps}`);
  if (laps === 2) clearInterval(interval);
}, 0);
setTimeout(() => console.log('timeout'), 0);

/*---
claim: An interval repeats until its own callback clears it.
rule: interval-restarts-after-callback
source: HTML, timer initialization steps
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
profile: browser
features: [timers]
expect: [lap 1, lap 2, lap 3]
forbid: [lap 1]
---*/
let laps = 0;
const interval = setInterval(() => {
  console.log(`lap ${++laps}`);
  if (laps === 3) clearInterval(interval);
}, 2);

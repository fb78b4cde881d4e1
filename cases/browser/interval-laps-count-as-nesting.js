/*---
claim: After many laps of an interval, the timers that it sets are clamped to 4 ms.
rule: nested-timers-wait-4-ms
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [three, zero]
forbid: [zero, three]
---*/
let laps = 0;
const interval = setInterval(() => {
  if (++laps < 8) return;
  clearInterval(interval);
  setTimeout(() => console.log('three'), 3);
  setTimeout(() => console.log('zero'), 0);
}, 1);

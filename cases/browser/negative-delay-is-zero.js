/*---
claim: A negative delay counts as 0, so it does not overtake an earlier zero timer.
rule: timeout-is-a-32-bit-integer
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [zero, negative]
forbid: [negative, zero]
---*/
setTimeout(() => console.log('zero'), 0);
setTimeout(() => console.log('negative'), -100);

/*---
claim: A timer with a negative delay keeps its place ahead of a later zero timer.
rule: timeout-is-a-32-bit-integer
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [negative, zero]
forbid: [zero, negative]
---*/
setTimeout(() => console.log('negative'), -100);
setTimeout(() => console.log('zero'), 0);

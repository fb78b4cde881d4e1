/*---
claim: A delay of 0.9 ms is 0, so a later zero timer cannot overtake it.
rule: timeout-is-a-32-bit-integer
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [fraction, zero]
forbid: [zero, fraction]
---*/
setTimeout(() => console.log('fraction'), 0.9);
setTimeout(() => console.log('zero'), 0);

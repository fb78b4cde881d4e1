/*---
claim: A delay given as a string is converted to its number.
rule: timeout-is-a-32-bit-integer
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [number, string]
forbid: [string, number]
---*/
setTimeout(() => console.log('number'), 20);
setTimeout(() => console.log('string'), '20');

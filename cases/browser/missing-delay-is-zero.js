/*---
claim: A missing delay, NaN and Infinity all count as 0.
rule: timeout-is-a-32-bit-integer
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [missing, nan, infinity, zero]
forbid: [zero, missing, nan, infinity]
---*/
setTimeout(() => console.log('missing'));
setTimeout(() => console.log('nan'), NaN);
setTimeout(() => console.log('infinity'), Infinity);
setTimeout(() => console.log('zero'), 0);

/*---
claim: A 0 ms timer may overtake an earlier 1 ms timer, but never an earlier 0 ms one.
rule: earlier-shorter-timer-first
source: HTML, timer initialization steps
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect:
  - [zero a, zero b, one]
  - [zero a, one, zero b]
  - [one, zero a, zero b]
forbid: [zero b, zero a, one]
---*/
setTimeout(() => console.log('one'), 1);
setTimeout(() => console.log('zero a'), 0);
setTimeout(() => console.log('zero b'), 0);

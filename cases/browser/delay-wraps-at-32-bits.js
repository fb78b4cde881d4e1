/*---
claim: A delay of 2^32 + 5 ms wraps around to 5 ms, where Node would make it 1 ms.
rule: timeout-is-a-32-bit-integer
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [five, wrapped, six]
forbid: [wrapped, five, six]
---*/
setTimeout(() => console.log('five'), 5);
setTimeout(() => console.log('wrapped'), 2 ** 32 + 5);
setTimeout(() => console.log('six'), 6);

/*---
claim: A timer that is already due does not run once an earlier timer has cleared it.
rule: clear-cancels
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers, clock]
expect: [first, third]
forbid: [first, second, third]
---*/
setTimeout(() => {
  console.log('first');
  clearTimeout(second);
}, 1);
const second = setTimeout(() => console.log('second'), 1);
setTimeout(() => console.log('third'), 1);
const until = Date.now() + 10;
while (Date.now() < until);

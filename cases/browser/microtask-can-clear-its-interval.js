/*---
claim: An interval cleared by a microtask of its own callback does not run again.
rule: clear-cancels
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers, queue-microtask]
expect: [lap, end]
forbid: [lap, lap, end]
---*/
const interval = setInterval(() => {
  console.log('lap');
  queueMicrotask(() => clearInterval(interval));
}, 1);
setTimeout(() => console.log('end'), 20);

/*---
claim: A timer's handle is a number, and clearInterval cancels a timeout too.
rule: clear-cancels
source: HTML, clearTimeout
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [number, end]
forbid: [number, timeout, end]
---*/
const id = setTimeout(() => console.log('timeout'), 0);
console.log(typeof id);
clearInterval(id);
setTimeout(() => console.log('end'), 0);

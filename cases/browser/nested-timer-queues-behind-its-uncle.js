/*---
claim: A zero timer set by a timer runs after a zero timer that was already waiting.
rule: earlier-shorter-timer-first
source: HTML, run steps after a timeout
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [outer, waiting, inner]
forbid: [outer, inner, waiting]
---*/
setTimeout(() => {
  console.log('outer');
  setTimeout(() => console.log('inner'), 0);
}, 0);
setTimeout(() => console.log('waiting'), 0);

/*---
claim: A timer set first with the shorter delay runs first, even when both are overdue.
rule: earlier-shorter-timer-first
source: HTML, run steps after a timeout
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers, clock]
expect: [short, long]
forbid: [long, short]
---*/
setTimeout(() => console.log('short'), 1);
setTimeout(() => console.log('long'), 2);
const until = Date.now() + 10;
while (Date.now() < until);

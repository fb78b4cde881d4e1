/*---
claim: Timers of one delay run in the order they were set.
rule: earlier-shorter-timer-first
source: HTML, run steps after a timeout
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [a, b, c]
forbid: [c, b, a]
---*/
for (const name of ['a', 'b', 'c']) setTimeout(() => console.log(name), 5);

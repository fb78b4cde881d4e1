/*---
claim: A timer set by a promise job runs after one set further down the script.
rule: earlier-shorter-timer-first
source: HTML, run steps after a timeout
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers, promises]
expect: [from script, from promise]
forbid: [from promise, from script]
---*/
Promise.resolve().then(() => setTimeout(() => console.log('from promise'), 0));
setTimeout(() => console.log('from script'), 0);

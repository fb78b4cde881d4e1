/*---
claim: A timer with no delay joins the 1 ms list.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [before, missing, after]
forbid: [missing, before, after]
---*/
setTimeout(() => console.log('before'), 1);
setTimeout(() => console.log('missing'));
setTimeout(() => console.log('after'), 1);

/*---
claim: A negative delay joins the 1 ms list.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [before, negative, after]
forbid: [negative, before, after]
---*/
setTimeout(() => console.log('before'), 1);
setTimeout(() => console.log('negative'), -50);
setTimeout(() => console.log('after'), 1);

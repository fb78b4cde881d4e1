/*---
claim: A delay of NaN joins the 1 ms list.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [before, NaN, after]
forbid: [before, after, NaN]
---*/
setTimeout(() => console.log('before'), 1);
setTimeout(() => console.log('NaN'), NaN);
setTimeout(() => console.log('after'), 1);

/*---
claim: A delay of 1.9 ms is 1 ms, so it keeps its place ahead of a later 1 ms timer.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [1.9 ms, 1 ms]
forbid: [1 ms, 1.9 ms]
---*/
setTimeout(() => console.log('1.9 ms'), 1.9);
setTimeout(() => console.log('1 ms'), 1);

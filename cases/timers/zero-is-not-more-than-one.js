/*---
claim: A timer of 0 ms keeps its place ahead of a later 1 ms timer.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [0 ms, 1 ms]
forbid: [1 ms, 0 ms]
---*/
setTimeout(() => console.log('0 ms'), 0);
setTimeout(() => console.log('1 ms'), 1);

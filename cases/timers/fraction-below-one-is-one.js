/*---
claim: A delay of 0.5 ms is raised to 1 ms, not cut to 0.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [1 ms, 0.5 ms]
forbid: [0.5 ms, 1 ms]
---*/
setTimeout(() => console.log('1 ms'), 1);
setTimeout(() => console.log('0.5 ms'), 0.5);

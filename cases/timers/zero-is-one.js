/*---
claim: A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [1 ms, 0 ms]
forbid: [0 ms, 1 ms]
---*/
setTimeout(() => console.log('1 ms'), 1);
setTimeout(() => console.log('0 ms'), 0);

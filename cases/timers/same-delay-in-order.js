/*---
claim: Timers with one delay run in the order they were set.
rule: same-delay-in-order
source: Node, lib/internal/timers.js
level: observed
features: [timers]
expect: [a, b, c]
forbid: [c, b, a]
---*/
setTimeout(() => console.log('a'), 5);
setTimeout(() => console.log('b'), 5);
setTimeout(() => console.log('c'), 5);

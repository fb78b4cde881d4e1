/*---
claim: A timer set by a timer goes behind the waiting timers of its delay.
rule: same-delay-in-order
source: Node, lib/internal/timers.js
level: observed
features: [timers]
expect: [a, b, nested]
forbid: [a, nested, b]
---*/
setTimeout(() => {
  console.log('a');
  setTimeout(() => console.log('nested'), 1);
}, 1);
setTimeout(() => console.log('b'), 1);

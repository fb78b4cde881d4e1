/*---
claim: A delay of 2^32 + 1000 ms becomes 1 ms instead of wrapping round to 1000.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [overflow, after]
forbid: [after]
---*/
const huge = setTimeout(() => console.log('overflow'), 2 ** 32 + 1000);
setTimeout(() => {
  console.log('after');
  clearTimeout(huge);
}, 1);

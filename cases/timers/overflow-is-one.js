/*---
claim: A delay of 2^31 ms overflows and joins the 1 ms list.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [before, overflow, after]
forbid: [before, after]
---*/
setTimeout(() => console.log('before'), 1);
const huge = setTimeout(() => console.log('overflow'), 2 ** 31);
setTimeout(() => {
  console.log('after');
  clearTimeout(huge);
}, 1);

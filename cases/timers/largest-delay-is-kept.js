/*---
claim: A delay of 2^31 - 1 ms is kept as it is.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [near]
forbid: [largest, near]
---*/
const largest = setTimeout(() => console.log('largest'), 2 ** 31 - 1);
setTimeout(() => {
  console.log('near');
  clearTimeout(largest);
}, 2);

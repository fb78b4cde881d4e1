/*---
claim: process.nextTick throws at once for a callback that is not a function.
rule: ticks-in-order
source: Node docs, process.nextTick
level: observed
features: [next-tick]
expect: [TypeError, end]
forbid: [end]
---*/
try {
  process.nextTick('text');
} catch (error) {
  console.log(error instanceof TypeError ? 'TypeError' : 'other');
}
console.log('end');

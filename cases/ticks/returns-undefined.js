/*---
claim: process.nextTick returns no handle.
rule: ticks-in-order
source: Node docs, process.nextTick
level: observed
features: [next-tick]
expect: [undefined, tick]
forbid: [object, tick]
---*/
console.log(typeof process.nextTick(() => console.log('tick')));

/*---
claim: Ticks with and without arguments share one queue.
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick]
expect: [a, b, c]
forbid: [a, c, b]
---*/
process.nextTick(() => console.log('a'));
process.nextTick((label) => console.log(label), 'b');
process.nextTick(() => console.log('c'));

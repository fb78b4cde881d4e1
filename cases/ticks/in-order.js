/*---
claim: Ticks run in the order queued.
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick]
expect: [a, b, c]
forbid: [c, b, a]
---*/
process.nextTick(() => console.log('a'));
process.nextTick(() => console.log('b'));
process.nextTick(() => console.log('c'));

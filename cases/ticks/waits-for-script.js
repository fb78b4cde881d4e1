/*---
claim: process.nextTick never calls its callback synchronously.
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick]
expect: [script, tick]
forbid: [tick, script]
---*/
process.nextTick(() => console.log('tick'));
console.log('script');

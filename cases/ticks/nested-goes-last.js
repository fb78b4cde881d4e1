/*---
claim: A tick queued by a tick goes behind those already waiting.
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick]
expect: [a, b, nested]
forbid: [a, nested, b]
---*/
process.nextTick(() => {
  console.log('a');
  process.nextTick(() => console.log('nested'));
});
process.nextTick(() => console.log('b'));

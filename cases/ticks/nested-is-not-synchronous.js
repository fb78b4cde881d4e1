/*---
claim: Inside a tick, process.nextTick still defers its callback.
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick]
expect: [outer end, inner]
forbid: [inner, outer end]
---*/
process.nextTick(() => {
  process.nextTick(() => console.log('inner'));
  console.log('outer end');
});

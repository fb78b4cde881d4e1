/*---
claim: Queueing one function as two ticks runs it twice.
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick]
expect: [run, run]
forbid: [run]
---*/
const run = () => console.log('run');
process.nextTick(run);
process.nextTick(run);

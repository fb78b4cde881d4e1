/*---
claim: The next tick does not wait for the promise that an async tick returns.
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, async-await]
expect: [a start, b, a end]
forbid: [a start, a end, b]
---*/
process.nextTick(async () => {
  console.log('a start');
  await null;
  console.log('a end');
});
process.nextTick(() => console.log('b'));

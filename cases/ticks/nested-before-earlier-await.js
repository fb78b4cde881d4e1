/*---
claim: Ticks, nested ones included, run before an await that suspended first.
rule: ticks-before-microtasks
source: https://github.com/denoland/deno/issues/27281
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, async-await]
expect: [script, tick 1, tick 2, resumed]
forbid: [script, resumed, tick 1, tick 2]
---*/
(async () => {
  await null;
  console.log('resumed');
})();
process.nextTick(() => {
  console.log('tick 1');
  process.nextTick(() => console.log('tick 2'));
});
console.log('script');

/*---
claim: The script's ticks and microtasks run although nothing keeps the loop alive.
rule: drain-after-script
source: Node, src/api/callback.cc
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises]
expect: [script, tick, job]
forbid: [script]
---*/
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('job'));
console.log('script');

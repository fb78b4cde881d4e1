/*---
claim: require() of an ES module runs it synchronously, and its microtask waits behind a tick.
rule: script-runs-to-completion
source: Node docs, Loading ECMAScript modules using require()
level: documented
link:
  - https://nodejs.org/api/modules.html#loading-ecmascript-modules-using-require
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, require]
expect: [entry, tick, promise of import]
forbid: [promise of import, entry, tick]
---*/
process.nextTick(() => console.log('tick'));
require('./_queues.mjs');
console.log('entry');

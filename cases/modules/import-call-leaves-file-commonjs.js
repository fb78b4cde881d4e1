/*---
claim: A file that only calls import() stays CommonJS, so its tick beats its promise.
rule: ticks-before-microtasks
source: Node docs, Syntax detection
level: documented
link:
  - https://nodejs.org/api/esm.html#import-expressions
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, dynamic-import, path]
expect: [tick, promise]
forbid: [promise, tick]
---*/
module.exports = () => import('path');
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));

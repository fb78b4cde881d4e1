/*---
claim: A top-level return ends a CommonJS script, and its drain still follows.
rule: drain-after-script
source: Node, src/api/callback.cc
level: documented
link:
  - https://nodejs.org/api/modules.html#the-module-wrapper
  - https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick]
expect: [script, tick]
forbid: [script]
---*/
process.nextTick(() => console.log('tick'));
console.log('script');
if (module) return;
console.log('unreachable');

/*---
claim: A tick left by the script runs before an immediate that was queued first.
rule: drain-after-script
source: Node, src/api/callback.cc
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [immediate, next-tick]
expect: [tick, immediate]
forbid: [immediate, tick]
---*/
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));

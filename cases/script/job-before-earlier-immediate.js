/*---
claim: A promise job left by the script runs before an immediate that was queued first.
rule: drain-after-script
source: Node, src/api/callback.cc
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, promises]
expect: [job, immediate]
forbid: [immediate, job]
---*/
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('job'));

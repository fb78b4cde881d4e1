/*---
claim: A microtask runs to its end before the microtask that it queues.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: spec
link: https://tc39.es/ecma262/#sec-jobs
features: [promises]
expect: [outer end, job]
forbid: [job, outer end]
---*/
Promise.resolve().then(() => {
  Promise.resolve().then(() => console.log('job'));
  console.log('outer end');
});

/*---
claim: A callback passed to forEach runs at once, and no checkpoint follows it.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: spec
link: https://tc39.es/ecma262/#sec-jobs
features: [promises]
expect: [visit a, visit b, job a, job b]
forbid: [visit a, job a, visit b, job b]
---*/
['a', 'b'].forEach((item) => {
  console.log('visit', item);
  Promise.resolve().then(() => console.log('job', item));
});

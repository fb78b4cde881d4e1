/*---
claim: Yielding from a plain generator runs no microtask.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: spec
link: https://tc39.es/ecma262/#sec-jobs
features: [promises]
expect: [step 1, between, step 2, job]
forbid: [step 1, job, between, step 2]
---*/
function* steps() {
  Promise.resolve().then(() => console.log('job'));
  console.log('step 1');
  yield;
  console.log('step 2');
}
const run = steps();
run.next();
console.log('between');
run.next();

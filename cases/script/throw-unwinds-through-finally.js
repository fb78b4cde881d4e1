/*---
claim: A throw unwinds the stack through each finally block before any waiting job runs.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: spec
link: https://tc39.es/ecma262/#sec-jobs
features: [promises]
expect: [inner finally, caught, job]
forbid: [inner finally, job, caught]
---*/
function inner() {
  try {
    throw new Error('boom');
  } finally {
    console.log('inner finally');
  }
}
Promise.resolve().then(() => console.log('job'));
try {
  inner();
} catch (error) {
  console.log('caught');
}

/*---
claim: Atomics.wait blocks without running the microtasks that are waiting.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: spec
link:
  - https://tc39.es/ecma262/#sec-atomics.wait
  - https://tc39.es/ecma262/#sec-jobs
features: [promises, atomics-wait]
expect: [woke, job]
forbid: [job, woke]
---*/
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

Promise.resolve().then(() => console.log('job'));
block(3);
console.log('woke');

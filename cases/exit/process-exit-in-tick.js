/*---
claim: process.exit() in a tick stops the rest of the drain.
rule: process-exit-stops-everything
source: Node docs, process.exit
level: documented
link: https://nodejs.org/api/process.html#processexitcode
features: [next-tick, promises, process-exit]
expect: [a]
forbid: [a, b, job]
---*/
Promise.resolve().then(() => console.log('job'));
process.nextTick(() => {
  console.log('a');
  process.exit();
});
process.nextTick(() => console.log('b'));

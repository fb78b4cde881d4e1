/*---
claim: process.exit() in a promise job stops the other jobs, and no catch sees it.
rule: process-exit-stops-everything
source: Node docs, process.exit
level: documented
link: https://nodejs.org/api/process.html#processexitcode
features: [promises, process-exit]
expect: [a, <exit 3>]
forbid: [a, b, caught]
---*/
Promise.resolve()
  .then(() => {
    console.log('a');
    process.exit(3);
  })
  .catch(() => console.log('caught'));
Promise.resolve().then(() => console.log('b'));

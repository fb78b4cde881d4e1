/*---
claim: process.exit() with no argument uses process.exitCode.
rule: process-exit-stops-everything
source: Node docs, process.exit
level: documented
link: https://nodejs.org/api/process.html#processexitcode
features: [process-exit]
expect: [script, <exit 9>]
forbid: [script]
---*/
process.exitCode = 9;
console.log('script');
process.exit();

/*---
claim: process.exit(2) emits exit with that code, and no beforeExit.
rule: process-exit-stops-everything
source: Node docs, process.exit
level: documented
link:
  - https://nodejs.org/api/process.html#processexitcode
  - https://nodejs.org/api/process.html#event-beforeexit
features: [process-events, process-exit]
expect: [exit 2, <exit 2>]
forbid: [beforeExit, exit 2, <exit 2>]
---*/
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log('exit', code));
process.exit(2);

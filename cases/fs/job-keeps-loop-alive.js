/*---
claim: beforeExit waits for every job of a readFile.
rule: loop-ends-when-idle
source: Node docs, File system
level: documented
link: https://nodejs.org/api/process.html#event-beforeexit
features: [process-events, fs]
expect: [read, beforeExit]
forbid: [beforeExit, read]
---*/
const fs = require('fs');

process.once('beforeExit', () => console.log('beforeExit'));
fs.readFile(__filename, () => console.log('read'));

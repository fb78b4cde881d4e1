/*---
claim: The process waits for a file request.
rule: loop-ends-when-idle
source: libuv, uv__loop_alive in src/unix/core.c
level: documented
link: https://nodejs.org/api/process.html#event-beforeexit
features: [process-events, fs]
expect: [stat, beforeExit]
forbid: [beforeExit, stat]
---*/
const fs = require('fs');

process.once('beforeExit', () => console.log('beforeExit'));
fs.stat(__filename, () => console.log('stat'));

/*---
claim: A file job started in beforeExit calls back, and beforeExit comes again.
rule: before-exit-can-revive
source: Node docs, File system
level: documented
link: https://nodejs.org/api/process.html#event-beforeexit
features: [process-events, fs]
expect: [beforeExit 1, stat, beforeExit 2]
forbid: [beforeExit 1, stat]
---*/
const fs = require('fs');

let count = 0;
process.on('beforeExit', () => {
  console.log(`beforeExit ${++count}`);
  if (count === 1) fs.stat(__filename, () => console.log('stat'));
});

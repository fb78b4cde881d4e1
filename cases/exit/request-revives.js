/*---
claim: A file request made in beforeExit revives the loop.
rule: before-exit-can-revive
source: 'Node docs, Event: ''beforeExit'''
level: documented
link: https://nodejs.org/api/process.html#event-beforeexit
features: [process-events, fs]
expect: [beforeExit, stat, beforeExit]
forbid: [beforeExit]
---*/
const fs = require('fs');

let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (++rounds === 1) fs.stat(__filename, () => console.log('stat'));
});

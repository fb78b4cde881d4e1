/*---
claim: A file job started in an exit listener never calls back.
rule: exit-abandons-queued-work
source: Node docs, File system
level: documented
link: https://nodejs.org/api/process.html#event-exit
features: [clock, process-events, fs]
expect: [exit]
forbid: [exit, stat]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('exit', () => {
  fs.stat(__filename, () => console.log('stat'));
  block(15);
  console.log('exit');
});

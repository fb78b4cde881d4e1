/*---
claim: process.exit() in one file callback drops the other, though its job is done.
rule: process-exit-stops-everything
source: Node docs, File system
level: documented
link: https://nodejs.org/api/process.html#processexitcode
features: [clock, process-exit, fs]
expect: [callback]
forbid: [callback, callback]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const leave = () => {
  console.log('callback');
  process.exit();
};
fs.stat(__filename, leave);
fs.stat(__filename, leave);
block(15);

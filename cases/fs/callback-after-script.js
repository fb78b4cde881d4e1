/*---
claim: A file callback never runs before the script that started it has ended.
rule: io-calls-back-when-done
source: Node docs, File system
level: documented
link: https://nodejs.org/api/fs.html#callback-api
features: [clock, fs]
expect: [script, stat]
forbid: [stat, script]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(__filename, () => console.log('stat'));
block(15);
console.log('script');

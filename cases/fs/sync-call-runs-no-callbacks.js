/*---
claim: A synchronous read lets no tick, timer or file callback in.
rule: script-runs-to-completion
source: Node docs, File system
level: documented
link:
  - https://nodejs.org/api/fs.html#synchronous-api
  - https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick, fs]
expect: [read, tick]
forbid: [tick, read]
---*/
const fs = require('fs');

process.nextTick(() => console.log('tick'));
fs.readFileSync(__filename);
console.log('read');

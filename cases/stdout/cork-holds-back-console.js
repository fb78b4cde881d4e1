/*---
claim: While stdout is corked, console.log waits with the other writes, and a direct write overtakes
  it.
rule: stdout-calls-back-in-a-tick
source: Node, lib/internal/console/constructor.js
level: observed
features: [fs, stdout]
expect: [direct, logged]
forbid: [logged, direct]
---*/
const fs = require('fs');

process.stdout.cork();
console.log('logged');
fs.writeSync(1, 'direct\n');
process.stdout.uncork();

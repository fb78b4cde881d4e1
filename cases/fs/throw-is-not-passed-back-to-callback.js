/*---
claim: A readFile callback that throws is not called a second time with its own error.
rule: uncaught-exception-exits
source: Node docs, File system
level: documented
link: https://nodejs.org/api/process.html#event-uncaughtexception
features: [process-events, fs]
expect: [callback, uncaught]
forbid: [callback, callback, uncaught]
---*/
const fs = require('fs');

process.on('uncaughtException', () => console.log('uncaught'));
fs.readFile(__filename, () => {
  console.log('callback');
  throw new Error('from the callback');
});

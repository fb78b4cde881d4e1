/*---
claim: A throw in a file callback ends the process before the immediate it queued.
rule: uncaught-exception-exits
source: Node docs, File system
level: documented
link: https://nodejs.org/api/process.html#event-uncaughtexception
features: [immediate, fs]
expect: [stat, <exit 1>]
forbid: [stat, immediate, <exit 1>]
---*/
const fs = require('fs');

fs.stat(__filename, () => {
  console.log('stat');
  setImmediate(() => console.log('immediate'));
  throw new Error('from the callback');
});

/*---
claim: An uncaught throw in an I/O callback ends the process before its immediate.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/errors.html#error-propagation-and-interception
features: [immediate, fs]
expect: [stat, <exit 1>]
forbid: [stat, immediate]
---*/
const fs = require('fs');

fs.stat(__filename, () => {
  console.log('stat');
  setImmediate(() => console.log('immediate'));
  throw new Error('boom');
});

/*---
claim: A throw in the uncaughtException listener ends the process with code 7.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link: https://nodejs.org/api/process.html#exit-codes
features: [immediate, process-events]
expect: [caught, <exit 7>]
forbid: [caught, <exit 1>]
---*/
process.on('uncaughtException', () => {
  console.log('caught');
  throw new Error('again');
});
setImmediate(() => {
  throw new Error('boom');
});

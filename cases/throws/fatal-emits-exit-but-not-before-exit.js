/*---
claim: A fatal throw emits exit with code 1 and skips beforeExit.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: observed
features: [immediate, process-events]
expect: [exit 1, <exit 1>]
forbid: [beforeExit, exit 1, <exit 1>]
---*/
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log('exit', code));
setImmediate(() => {
  throw new Error('boom');
});

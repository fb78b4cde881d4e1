/*---
claim: An uncaught throw in an immediate stops the rest of the batch.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/errors.html#error-propagation-and-interception
features: [immediate]
expect: [a, <exit 1>]
forbid: [a, b]
---*/
setImmediate(() => {
  console.log('a');
  throw new Error('boom');
});
setImmediate(() => console.log('b'));

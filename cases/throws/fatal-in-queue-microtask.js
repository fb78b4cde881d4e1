/*---
claim: An uncaught throw in a queueMicrotask callback ends the process before the next microtask.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/errors.html#error-propagation-and-interception
features: [queue-microtask]
expect: [a, <exit 1>]
forbid: [a, b, <exit 1>]
---*/
queueMicrotask(() => {
  console.log('a');
  throw new Error('boom');
});
queueMicrotask(() => console.log('b'));

/*---
claim: An uncaught throw in a tick stops the later ticks and the microtasks.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/errors.html#error-propagation-and-interception
features: [next-tick, promises]
expect: [a, <exit 1>]
forbid: [a, b, job]
---*/
Promise.resolve().then(() => console.log('job'));
process.nextTick(() => {
  console.log('a');
  throw new Error('boom');
});
process.nextTick(() => console.log('b'));

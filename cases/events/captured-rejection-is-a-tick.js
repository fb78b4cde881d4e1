/*---
claim: With captureRejections, a listener's rejection reaches the error listener in a tick after the
  microtasks.
rule: library-turns
source: Node docs, Events
level: observed
features: [immediate, promises, async-await, events, events-async]
expect: [job 1, job 2, error, immediate]
forbid: [error, job 1, job 2, immediate]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter({ captureRejections: true });
emitter.on('error', () => console.log('error'));
emitter.on('x', async () => {
  throw new Error('boom');
});
emitter.emit('x');
Promise.resolve()
  .then(() => console.log('job 1'))
  .then(() => console.log('job 2'));
setImmediate(() => console.log('immediate'));

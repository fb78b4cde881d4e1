/*---
claim: A listener's throw reaches the caller of emit and skips the later listeners.
rule: listeners-run-synchronously
source: Node docs, Events
level: observed
features: [events]
expect: [a, caught]
forbid: [a, b, caught]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('x', () => {
  console.log('a');
  throw new Error('boom');
});
emitter.on('x', () => console.log('b'));
try {
  emitter.emit('x');
} catch (error) {
  console.log('caught');
}

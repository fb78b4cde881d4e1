/*---
claim: A listener added during an emit is not called by that emit.
rule: listeners-run-synchronously
source: Node docs, Events
level: observed
features: [events]
expect: [first, between, added]
forbid: [first, added, between, added]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.once('x', () => {
  console.log('first');
  emitter.on('x', () => console.log('added'));
});
emitter.emit('x');
console.log('between');
emitter.emit('x');

/*---
claim: An event emitted by a listener is delivered before the next listener of the outer event.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#emitteremiteventname-args
features: [events]
expect: [outer 1, inner, outer 2]
forbid: [outer 1, outer 2, inner]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('inner', () => console.log('inner'));
emitter.on('outer', () => {
  console.log('outer 1');
  emitter.emit('inner');
});
emitter.on('outer', () => console.log('outer 2'));
emitter.emit('outer');

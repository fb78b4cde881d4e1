/*---
claim: events.on keeps the events emitted before next is called, in order.
rule: listeners-run-synchronously
source: Node docs, Events
level: observed
features: [async-await, events, events-async]
expect: [emitted, 1, 2]
forbid: [emitted, 2, 1]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
const events = EventEmitter.on(emitter, 'x');
emitter.emit('x', 1);
emitter.emit('x', 2);
console.log('emitted');
(async () => {
  console.log((await events.next()).value[0]);
  console.log((await events.next()).value[0]);
})();

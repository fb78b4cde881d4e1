/*---
claim: A listener removed during an emit is still called by that emit, and by no later one.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#emitterremovelistenereventname-listener
features: [events]
expect: [a, b, a]
forbid: [a, a]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
const b = () => console.log('b');
emitter.on('x', () => {
  console.log('a');
  emitter.removeListener('x', b);
});
emitter.on('x', b);
emitter.emit('x');
emitter.emit('x');

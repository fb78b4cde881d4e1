/*---
claim: removeListener is emitted synchronously, once the listener is gone.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#event-removelistener
features: [events]
expect: [left 0, after off]
forbid: [left 1, after off]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
const listener = () => {};
emitter.on('x', listener);
emitter.on('removeListener', () => console.log('left', emitter.listenerCount('x')));
emitter.off('x', listener);
console.log('after off');

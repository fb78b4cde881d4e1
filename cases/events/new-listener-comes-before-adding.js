/*---
claim: newListener is emitted before the listener is added, so one added from it goes first.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#event-newlistener
features: [events]
expect: [inserted, original]
forbid: [original, inserted]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.once('newListener', () => emitter.on('x', () => console.log('inserted')));
emitter.on('x', () => console.log('original'));
emitter.emit('x');

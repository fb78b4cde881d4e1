/*---
claim: Listeners run in the order they were added, whether by on or by once.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#asynchronous-vs-synchronous
features: [events]
expect: [a, b, c]
forbid: [c, b, a]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('x', () => console.log('a'));
emitter.once('x', () => console.log('b'));
emitter.on('x', () => console.log('c'));
emitter.emit('x');

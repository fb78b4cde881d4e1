/*---
claim: prependListener and prependOnceListener put a listener in front.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link:
  - https://nodejs.org/api/events.html#emitterprependlistenereventname-listener
  - https://nodejs.org/api/events.html#emitterprependoncelistenereventname-listener
features: [events]
expect: [c, b, a]
forbid: [a, b, c]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('x', () => console.log('a'));
emitter.prependListener('x', () => console.log('b'));
emitter.prependOnceListener('x', () => console.log('c'));
emitter.emit('x');

/*---
claim: removeAllListeners with a name silences that event only.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#emitterremovealllistenerseventname
features: [events]
expect: [y]
forbid: [x, y]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('x', () => console.log('x')).on('y', () => console.log('y'));
emitter.removeAllListeners('x');
emitter.emit('x');
emitter.emit('y');

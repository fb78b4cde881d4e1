/*---
claim: emit calls its listeners before it returns.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#emitteremiteventname-args
features: [events]
expect: [listener, after emit]
forbid: [after emit, listener]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('x', () => console.log('listener'));
emitter.emit('x');
console.log('after emit');

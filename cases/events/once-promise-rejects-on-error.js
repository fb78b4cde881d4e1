/*---
claim: An error event rejects a pending events.once instead of throwing from emit.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#eventsonceemitter-name-options
features: [promises, events, events-async]
expect: [after emit, rejected]
forbid: [<exit 1>]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
EventEmitter.once(emitter, 'x').catch(() => console.log('rejected'));
emitter.emit('error', new Error('boom'));
console.log('after emit');

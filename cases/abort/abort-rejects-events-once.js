/*---
claim: Aborting rejects a pending events.once.
rule: clear-cancels
source: Node docs, events.once
level: documented
link: https://nodejs.org/api/events.html#eventsonceemitter-name-options
features: [promises, events, events-async, abort]
expect: [after abort, AbortError]
forbid: [after abort]
---*/
const EventEmitter = require('events');

const controller = new AbortController();
const { signal } = controller;
const emitter = new EventEmitter();
EventEmitter.once(emitter, 'x', { signal }).catch((error) => console.log(error.name));
controller.abort();
console.log('after abort');

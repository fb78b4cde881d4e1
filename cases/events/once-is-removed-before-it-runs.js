/*---
claim: A once listener is removed before it is called, so emitting from it does not call it again.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#emitteronceeventname-listener
features: [events]
expect: [once, end]
forbid: [once, once, end]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
let depth = 0;
emitter.once('x', () => {
  console.log('once');
  if (++depth === 1) emitter.emit('x');
});
emitter.emit('x');
console.log('end');

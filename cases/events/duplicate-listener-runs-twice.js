/*---
claim: A function added twice runs twice, and removing it takes the later entry.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#emitterremovelistenereventname-listener
features: [events]
expect: [twin, other, twin, twin, other]
forbid: [twin, other, other]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
const twin = () => console.log('twin');
emitter
  .on('x', twin)
  .on('x', () => console.log('other'))
  .on('x', twin);
emitter.emit('x');
emitter.off('x', twin);
emitter.emit('x');

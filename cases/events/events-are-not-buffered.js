/*---
claim: An event emitted before a listener is added is lost, and emit returns false.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link:
  - https://nodejs.org/api/events.html#emitteremiteventname-args
  - https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick, events]
expect: [false, heard 2, true]
forbid: [false, heard 1, heard 2, true]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
console.log(emitter.emit('x', 1));
emitter.on('x', (n) => console.log('heard', n));
process.nextTick(() => console.log(emitter.emit('x', 2)));

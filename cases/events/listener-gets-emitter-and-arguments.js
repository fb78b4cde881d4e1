/*---
claim: A listener is called with the emitter as this and with every argument.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#passing-arguments-and-this-to-listeners
features: [events]
expect: [true 1 2 3 4 5]
forbid: [false 1 2 3]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('x', function (...args) {
  console.log(this === emitter, ...args);
});
emitter.emit('x', 1, 2, 3, 4, 5);

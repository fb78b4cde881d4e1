/*---
claim: Emitting error with no listener throws from emit itself.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#error-events
features: [next-tick, events]
expect: [caught boom, tick]
forbid: [after emit, tick]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
process.nextTick(() => console.log('tick'));
try {
  emitter.emit('error', new Error('boom'));
  console.log('after emit');
} catch (error) {
  console.log('caught', error.message);
}

/*---
claim: emit does not wait for an async listener.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#events
features: [async-await, events]
expect: [a start, b, after emit, a end]
forbid: [a start, a end, b, after emit]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('x', async () => {
  console.log('a start');
  await null;
  console.log('a end');
});
emitter.on('x', () => console.log('b'));
emitter.emit('x');
console.log('after emit');

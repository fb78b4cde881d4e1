/*---
claim: Awaiting events.once twice misses an event emitted in the same run of ticks.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link: https://nodejs.org/api/events.html#awaiting-multiple-events-emitted-on-processnexttick
features: [next-tick, async-await, events, events-async]
expect: [first]
forbid: [first, second]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
(async () => {
  await EventEmitter.once(emitter, 'a');
  console.log('first');
  await EventEmitter.once(emitter, 'b');
  console.log('second');
})();
process.nextTick(() => {
  emitter.emit('a');
  emitter.emit('b');
});

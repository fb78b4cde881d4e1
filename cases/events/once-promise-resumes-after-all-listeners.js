/*---
claim: events.once resumes its waiter in a microtask, after the other listeners and the emitter's
  ticks.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link:
  - https://nodejs.org/api/events.html#eventsonceemitter-name-options
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, next-tick, promises, events, events-async]
expect: [listener, after emit, tick, resumed 7]
forbid: [resumed 7, listener, after emit, tick]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
EventEmitter.once(emitter, 'x').then(([value]) => console.log('resumed', value));
emitter.on('x', () => console.log('listener'));
setImmediate(() => {
  emitter.emit('x', 7);
  process.nextTick(() => console.log('tick'));
  console.log('after emit');
});

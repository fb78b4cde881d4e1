/*---
claim: Even when emit is called from a timer, no drain runs between listeners.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link:
  - https://nodejs.org/api/events.html#emitteremiteventname-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, next-tick, promises, events]
expect: [a, b, tick, job]
forbid: [a, tick, job, b]
---*/
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('x', () => {
  console.log('a');
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('job'));
});
emitter.on('x', () => console.log('b'));
setTimeout(() => emitter.emit('x'), 1);

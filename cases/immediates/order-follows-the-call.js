/*---
claim: Immediates from the script, a tick, a microtask and a timer run in the order those ran.
rule: immediates-in-order
source: Node docs, setImmediate
level: documented
link:
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [timers, immediate, next-tick, promises, clock]
expect: [from script, from tick, from job, from timer]
forbid: [from timer, from job, from tick, from script]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => setImmediate(() => console.log('from timer')), 1);
Promise.resolve().then(() => setImmediate(() => console.log('from job')));
process.nextTick(() => setImmediate(() => console.log('from tick')));
setImmediate(() => console.log('from script'));
block(4);

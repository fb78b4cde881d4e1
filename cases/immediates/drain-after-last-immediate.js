/*---
claim: The last immediate's drain comes before an overdue timer.
rule: drain-between-immediates
source: Node, lib/internal/timers.js
level: documented
link:
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [timers, immediate, next-tick, promises, clock]
expect: [tick, job, timer]
forbid: [timer, tick, job]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  block(4);
  Promise.resolve().then(() => console.log('job'));
  process.nextTick(() => console.log('tick'));
});

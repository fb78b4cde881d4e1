/*---
claim: A drain separates a lap from a timeout of the same delay.
rule: drain-between-timers
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, next-tick, promises, clock]
expect: [callback, tick, job, callback, tick, job]
forbid: [callback, callback, tick, tick, job, job]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function callback() {
  console.log('callback');
  Promise.resolve().then(() => console.log('job'));
  process.nextTick(() => console.log('tick'));
}
const beat = setInterval(() => {
  callback();
  clearInterval(beat);
}, 2);
setTimeout(callback, 2);
block(5);

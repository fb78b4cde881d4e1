/*---
claim: A drain separates due timers of different delays.
rule: drain-between-timers
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, next-tick, promises, clock]
expect: [timer, tick, job, timer, tick, job]
forbid: [timer, timer, tick, tick, job, job]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function timer() {
  console.log('timer');
  Promise.resolve().then(() => console.log('job'));
  process.nextTick(() => console.log('tick'));
}
setTimeout(timer, 1);
setTimeout(timer, 3);
block(6);

/*---
claim: A tick queued by a timer's microtask runs before the next timer.
rule: drain-repeats
source: Node, lib/internal/process/task_queues.js
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, next-tick, promises, clock]
expect: [timer, job, tick, timer, job, tick]
forbid: [timer, job, timer, tick, job, tick]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function timer() {
  console.log('timer');
  Promise.resolve().then(() => {
    console.log('job');
    process.nextTick(() => console.log('tick'));
  });
}
setTimeout(timer, 1);
setTimeout(timer, 1);
block(4);

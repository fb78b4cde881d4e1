/*---
claim: A tick queued by a timer's microtask runs before the next timer.
rule: drain-repeats
source: Node, lib/internal/process/task_queues.js
level: documented
features: [timers, next-tick, promises, clock]
expect: [a, job, tick, b]
forbid: [a, job, b, tick]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  Promise.resolve().then(() => {
    console.log('job');
    process.nextTick(() => console.log('tick'));
  });
}, 1);
setTimeout(() => console.log('b'), 1);
block(4);

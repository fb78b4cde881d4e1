/*---
claim: A tick queued by a microtask runs before a timer that is already due.
rule: drain-repeats
source: Node, lib/internal/process/task_queues.js
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, next-tick, promises, clock]
expect: [tick, timer]
forbid: [timer, tick]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('timer'), 1);
block(4);
Promise.resolve().then(() => process.nextTick(() => console.log('tick')));

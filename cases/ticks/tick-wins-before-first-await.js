/*---
claim: An async function runs synchronously up to its first await, so a tick queued there still
  wins.
rule: ticks-before-microtasks
source: Node, lib/internal/process/task_queues.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, async-await]
expect: [tick, resumed]
forbid: [resumed, tick]
---*/
(async () => {
  process.nextTick(() => console.log('tick'));
  await null;
  console.log('resumed');
})();

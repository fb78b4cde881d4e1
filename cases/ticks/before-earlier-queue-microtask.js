/*---
claim: In a CommonJS script a tick runs before a queueMicrotask callback that was queued first.
rule: ticks-before-microtasks
source: Node, lib/internal/process/task_queues.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, queue-microtask]
expect: [tick, microtask]
forbid: [microtask, tick]
---*/
queueMicrotask(() => console.log('microtask'));
process.nextTick(() => console.log('tick'));

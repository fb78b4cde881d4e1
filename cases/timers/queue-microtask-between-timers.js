/*---
claim: A timer's queueMicrotask callback runs before the next timer.
rule: drain-between-timers
source: Node, lib/internal/timers.js
level: spec
features: [timers, queue-microtask, clock]
expect: [a, microtask, b]
forbid: [a, b, microtask]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  queueMicrotask(() => console.log('microtask'));
}, 1);
setTimeout(() => console.log('b'), 1);
block(4);

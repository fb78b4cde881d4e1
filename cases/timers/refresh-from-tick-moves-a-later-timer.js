/*---
claim: A tick's refresh does postpone a due timer that is not next in its list.
rule: timer-picked-before-drain
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, next-tick, refresh, clock]
expect: [a, b, immediate, c]
forbid: [a, b, c, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => c.refresh());
}, 5);
setTimeout(() => console.log('b'), 5);
const c = setTimeout(() => console.log('c'), 5);
block(8);

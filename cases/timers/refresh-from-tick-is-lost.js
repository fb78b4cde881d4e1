/*---
claim: A tick that refreshes the next due timer of the list does not postpone it.
rule: timer-picked-before-drain
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, next-tick, refresh, clock]
expect: [a, refresh, b, immediate]
forbid: [a, refresh, immediate, b]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => {
    console.log('refresh');
    b.refresh();
  });
}, 5);
const b = setTimeout(() => console.log('b'), 5);
block(8);

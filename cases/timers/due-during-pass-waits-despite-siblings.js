/*---
claim: A pass that goes on to other due timers still leaves out one that fell due meanwhile.
rule: timer-pass-reads-clock-once
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, clock]
expect: [a, b, immediate, late]
forbid: [a, b, late, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  setTimeout(() => console.log('late'), 1);
  setImmediate(() => console.log('immediate'));
  block(5);
}, 2);
setTimeout(() => console.log('b'), 3);
block(6);

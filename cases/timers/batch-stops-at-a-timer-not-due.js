/*---
claim: A batch stops at the first timer of its list that is not due, and other lists go on.
rule: timer-list-runs-as-a-batch
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, clock]
expect: [old, other, immediate, new]
forbid: [old, new, other, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('old');
  setTimeout(() => console.log('new'), 2);
  block(5);
}, 2);
setTimeout(() => console.log('other'), 3);
setImmediate(() => console.log('immediate'));
block(6);

/*---
claim: A timer can postpone a sibling that is due in the same pass.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: observed
features: [timers, immediate, refresh, clock]
expect: [a, immediate, b]
forbid: [a, b, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  b.refresh();
  setImmediate(() => console.log('immediate'));
}, 3);
const b = setTimeout(() => console.log('b'), 3);
block(6);

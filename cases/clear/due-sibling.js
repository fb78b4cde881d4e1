/*---
claim: A timer can clear a sibling that is due in the same pass.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
features: [timers, clock]
expect: [a, c]
forbid: [a, b, c]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  clearTimeout(b);
}, 1);
const b = setTimeout(() => console.log('b'), 1);
setTimeout(() => console.log('c'), 1);
block(4);

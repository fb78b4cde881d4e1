/*---
claim: A timer can clear a due timer of another delay.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
features: [timers, clock]
expect: [a, end]
forbid: [a, b, end]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  clearTimeout(b);
}, 1);
const b = setTimeout(() => console.log('b'), 2);
setTimeout(() => console.log('end'), 3);
block(6);

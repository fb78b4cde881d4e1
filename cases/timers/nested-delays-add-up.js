/*---
claim: A nested timer counts from its parent's callback, so it follows an outer timer of a shorter
  total.
rule: timer-waits-its-delay
source: Node docs, Timers
level: observed
features: [timers, clock]
expect: [outer 5, outer 8, nested]
forbid: [outer 5, nested, outer 8]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('outer 5');
  setTimeout(() => console.log('nested'), 6);
}, 5);
setTimeout(() => console.log('outer 8'), 8);
block(10);

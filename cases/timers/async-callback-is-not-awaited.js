/*---
claim: The next timer does not wait for the promise that an async timer callback returns.
rule: same-delay-in-order
source: Node, lib/internal/timers.js
level: documented
features: [timers, immediate, promises, async-await, clock]
expect: [a start, b, a end]
forbid: [a start, a end, b]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(async () => {
  console.log('a start');
  await new Promise((resolve) => setImmediate(resolve));
  console.log('a end');
}, 1);
setTimeout(() => console.log('b'), 1);
block(4);

/*---
claim: A hundred timers with one delay run in order, which an unstable heap would not do.
rule: same-delay-in-order
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [in order 100]
forbid: [in order 1]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let inOrder = 0;
for (let i = 0; i < 100; i++)
  setTimeout(() => {
    if (i === inOrder) inOrder++;
  }, 2);
setTimeout(() => console.log('in order', inOrder), 2);
block(4);

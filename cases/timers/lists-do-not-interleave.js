/*---
claim: Overdue timers of two delays run list by list, although their deadlines alternate.
rule: timer-list-runs-as-a-batch
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [a 1, a 2, b 1, b 2]
forbid: [a 1, b 1, a 2, b 2]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('a 1'), 2);
setTimeout(() => console.log('b 1'), 3);
block(5);
setTimeout(() => console.log('a 2'), 2);
setTimeout(() => console.log('b 2'), 3);
block(6);

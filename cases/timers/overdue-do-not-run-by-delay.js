/*---
claim: Overdue timers run by deadline, not by the length of their delay.
rule: earliest-list-first
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [9 ms, 5 ms, 1 ms]
forbid: [1 ms, 5 ms, 9 ms]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('9 ms'), 9);
block(6);
setTimeout(() => console.log('5 ms'), 5);
block(6);
setTimeout(() => console.log('1 ms'), 1);
block(3);

/*---
claim: After the head of a list is cleared, its later member still beats a timer with an earlier
  deadline.
rule: timer-list-keeps-its-key
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [due at 20, due at 12]
forbid: [due at 12, due at 20]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const head = setTimeout(() => console.log('head'), 10);
setTimeout(() => console.log('due at 12'), 12);
block(10);
setTimeout(() => console.log('due at 20'), 10);
clearTimeout(head);
block(13);

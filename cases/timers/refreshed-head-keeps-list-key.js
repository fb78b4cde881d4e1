/*---
claim: A refreshed timer keeps its list's old deadline, so once overdue it beats a timer that was
  due before it.
rule: timer-list-keeps-its-key
source: Node, lib/internal/timers.js
level: observed
features: [timers, refresh, clock]
expect: [refreshed, other]
forbid: [other, refreshed]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const timer = setTimeout(() => console.log('refreshed'), 4);
setTimeout(() => console.log('other'), 6);
block(8);
timer.refresh();
block(7);

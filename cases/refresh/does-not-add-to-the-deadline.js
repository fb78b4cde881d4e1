/*---
claim: A refresh counts from now, not from the old deadline, so it stays ahead of a timer set just
  after.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: observed
features: [timers, refresh]
expect: [refreshed, later]
forbid: [later, refreshed]
---*/
const timer = setTimeout(() => console.log('refreshed'), 10);
timer.refresh();
timer.refresh();
setTimeout(() => console.log('later'), 11);

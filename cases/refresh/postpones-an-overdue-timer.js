/*---
claim: Refreshing an overdue timer from an immediate puts it behind a timer that was set in between.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: observed
features: [timers, immediate, refresh, clock]
expect: [between, refreshed]
forbid: [refreshed, between]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  const timer = setTimeout(() => console.log('refreshed'), 4);
  block(6);
  setTimeout(() => console.log('between'), 4);
  timer.refresh();
});

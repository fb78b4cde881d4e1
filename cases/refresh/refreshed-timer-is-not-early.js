/*---
claim: An overdue timer of 60 ms does not run within 40 ms of being refreshed.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: documented
link: https://nodejs.org/api/timers.html#timeoutrefresh
features: [timers, refresh, clock]
expect: [waited]
forbid: [early]
---*/
const timer = setTimeout(() => console.log(Date.now() - start >= 40 ? 'waited' : 'early'), 60);
for (const end = Date.now() + 60; Date.now() <= end; );
const start = Date.now();
timer.refresh();

/*---
claim: A timer refreshed three times fires once.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: documented
link: https://nodejs.org/api/timers.html#timeoutrefresh
features: [timers, refresh]
expect: [fired]
forbid: [fired, fired]
---*/
const timer = setTimeout(() => console.log('fired'), 3);
timer.refresh();
timer.refresh();
timer.refresh();

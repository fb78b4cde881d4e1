/*---
claim: A refreshed timer can still be cleared through its handle.
rule: clear-cancels
source: https://github.com/cloudflare/workerd/pull/3361
level: documented
link:
  - https://nodejs.org/api/timers.html#timeoutrefresh
  - https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers, refresh]
expect: [end]
forbid: [fired, end]
---*/
const timer = setTimeout(() => console.log('fired'), 3);
timer.refresh();
timer.refresh();
clearTimeout(timer);
setTimeout(() => console.log('end'), 6);

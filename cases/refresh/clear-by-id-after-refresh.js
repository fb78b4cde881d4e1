/*---
claim: An id taken before a refresh still clears the timer.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#timeoutrefresh
  - https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers, refresh, timer-id]
expect: [end]
forbid: [fired, end]
---*/
const timer = setTimeout(() => console.log('fired'), 3);
const id = Number(timer);
timer.refresh();
clearTimeout(id);
setTimeout(() => console.log('end'), 6);

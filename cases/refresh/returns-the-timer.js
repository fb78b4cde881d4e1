/*---
claim: refresh returns the same Timeout.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: documented
link: https://nodejs.org/api/timers.html#timeoutrefresh
features: [timers, refresh]
expect: [true]
forbid: [false]
---*/
const timer = setTimeout(() => {}, 1);
console.log(timer.refresh() === timer);

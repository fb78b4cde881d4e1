/*---
claim: One function given to two timers runs twice.
rule: timer-waits-its-delay
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
features: [timers]
expect: [run, run]
forbid: [run]
---*/
const run = () => console.log('run');
setTimeout(run, 1);
setTimeout(run, 1);

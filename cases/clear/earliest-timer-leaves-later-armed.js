/*---
claim: Clearing the earliest timer leaves a later one armed.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers]
expect: [later]
forbid: [earliest, later]
---*/
const earliest = setTimeout(() => console.log('earliest'), 1);
setTimeout(() => console.log('later'), 6);
clearTimeout(earliest);

/*---
claim: A cleared timeout never runs.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers]
expect: [end]
forbid: [cleared, end]
---*/
clearTimeout(setTimeout(() => console.log('cleared'), 1));
setTimeout(() => console.log('end'), 1);

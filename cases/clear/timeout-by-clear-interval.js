/*---
claim: clearInterval also cancels a timeout.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#class-timeout
features: [timers]
expect: [end]
forbid: [cleared, end]
---*/
clearInterval(setTimeout(() => console.log('cleared'), 1));
setTimeout(() => console.log('end'), 1);

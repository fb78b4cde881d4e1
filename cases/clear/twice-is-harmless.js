/*---
claim: Clearing a timer twice does not release the loop from another timer.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers]
expect: [kept]
forbid: [cleared, kept]
---*/
const timer = setTimeout(() => console.log('cleared'), 5);
setTimeout(() => console.log('kept'), 5);
clearTimeout(timer);
clearTimeout(timer);

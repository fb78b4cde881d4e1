/*---
claim: Clearing a timer in the middle of a list leaves its neighbours alone.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers]
expect: [kept, kept]
forbid: [kept]
---*/
setTimeout(() => console.log('kept'), 2);
const middle = setTimeout(() => console.log('cleared'), 2);
setTimeout(() => console.log('kept'), 2);
clearTimeout(middle);

/*---
claim: clearTimeout accepts a Timeout's id as a string.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers, timer-id]
expect: [kept]
forbid: [cleared, kept]
---*/
const id = String(Number(setTimeout(() => console.log('cleared'), 1)));
setTimeout(() => console.log('kept'), 1);
clearTimeout(id);

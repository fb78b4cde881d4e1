/*---
claim: Clearing the first timer of a delay leaves the later ones armed.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers]
expect: [kept, kept]
forbid: [cleared, kept, kept]
---*/
const first = setTimeout(() => console.log('cleared'), 2);
setTimeout(() => console.log('kept'), 2);
setTimeout(() => console.log('kept'), 2);
clearTimeout(first);

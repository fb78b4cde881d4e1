/*---
claim: After the last timer of a delay is cleared, a new one of that delay still runs.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers]
expect: [kept, kept]
forbid: [kept]
---*/
setTimeout(() => console.log('kept'), 2);
clearTimeout(setTimeout(() => console.log('cleared'), 2));
setTimeout(() => console.log('kept'), 2);

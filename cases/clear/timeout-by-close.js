/*---
claim: timeout.close() cancels the timer and returns it.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#timeoutclose
features: [timers]
expect: [true, end]
forbid: [true, closed, end]
---*/
const timer = setTimeout(() => console.log('closed'), 1);
console.log(timer.close() === timer);
setTimeout(() => console.log('end'), 1);

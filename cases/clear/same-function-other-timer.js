/*---
claim: Clearing a timer does not clear another timer with the same callback.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers]
expect: [run b]
forbid: [run a, run b]
---*/
const run = (name) => console.log('run', name);
const a = setTimeout(run, 1, 'a');
setTimeout(run, 1, 'b');
clearTimeout(a);

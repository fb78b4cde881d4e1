/*---
claim: One function queued as two immediates runs twice.
rule: immediates-in-order
source: Node docs, setImmediate
level: documented
link: https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [run, run]
forbid: [run]
---*/
const run = () => console.log('run');
setImmediate(run);
setImmediate(run);

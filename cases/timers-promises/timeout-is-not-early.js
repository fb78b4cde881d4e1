/*---
claim: A promise timer of 60 ms is not fulfilled before 40 ms have passed.
rule: timer-waits-its-delay
source: Node docs, Timers Promises API
level: documented
link: https://nodejs.org/api/timers.html#timerspromisessettimeoutdelay-value-options
features: [timers, promises, clock, timers-promises]
expect: [waited]
forbid: [early]
---*/
const timers = require('timers/promises');

const start = Date.now();
timers.setTimeout(60).then(() => console.log(Date.now() - start >= 40 ? 'waited' : 'early'));

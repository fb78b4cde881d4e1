/*---
claim: A promise timer with no delay waits for the timers phase, behind an earlier 1 ms timer.
rule: timer-delay-coercion
source: Node docs, Timers Promises API
level: observed
features: [timers, promises, timers-promises]
expect: [timer, resumed]
forbid: [resumed, timer]
---*/
const timers = require('timers/promises');

setTimeout(() => console.log('timer'), 1);
timers.setTimeout().then(() => console.log('resumed'));

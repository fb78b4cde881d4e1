/*---
claim: A promise timer of 15 ms resumes between timers of 14 and 16 ms.
rule: timer-waits-its-delay
source: Node docs, Timers Promises API
level: observed
features: [timers, promises, timers-promises]
expect: [14 ms, resumed, 16 ms]
forbid: [resumed, 14 ms, 16 ms]
---*/
const timers = require('timers/promises');

setTimeout(() => console.log('14 ms'), 14);
timers.setTimeout(15).then(() => console.log('resumed'));
setTimeout(() => console.log('16 ms'), 16);

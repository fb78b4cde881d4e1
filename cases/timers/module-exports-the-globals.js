/*---
claim: The timers module exports the same functions as the global object.
rule: timer-waits-its-delay
source: Node docs, Timers
level: observed
features: [timers, immediate]
expect: [true true true]
forbid: [false false false]
---*/
const timers = require('timers');
console.log(
  timers.setTimeout === setTimeout,
  timers.setInterval === setInterval,
  timers.setImmediate === setImmediate,
);

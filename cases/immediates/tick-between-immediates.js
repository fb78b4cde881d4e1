/*---
claim: An immediate's tick runs before the next immediate.
rule: drain-between-immediates
source: Node, lib/internal/timers.js
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate, next-tick]
expect: [a, tick, b]
forbid: [a, b, tick]
---*/
setImmediate(() => {
  console.log('a');
  process.nextTick(() => console.log('tick'));
});
setImmediate(() => console.log('b'));

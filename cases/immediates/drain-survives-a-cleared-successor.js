/*---
claim: The drain after an immediate still precedes the next live one when its successor was cleared.
rule: drain-between-immediates
source: Node, lib/internal/timers.js
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate, next-tick]
expect: [a, tick, c]
forbid: [a, c, tick]
---*/
setImmediate(() => {
  console.log('a');
  process.nextTick(() => console.log('tick'));
  clearImmediate(b);
});
const b = setImmediate(() => console.log('b'));
setImmediate(() => console.log('c'));

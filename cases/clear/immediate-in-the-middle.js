/*---
claim: Clearing an immediate leaves its neighbours in order.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#clearimmediateimmediate
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [a, c]
forbid: [a]
---*/
setImmediate(() => console.log('a'));
const b = setImmediate(() => console.log('b'));
setImmediate(() => console.log('c'));
clearImmediate(b);

/*---
claim: Clearing an immediate twice does not release the loop from another.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#clearimmediateimmediate
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [kept]
forbid: [cleared, kept]
---*/
const cleared = setImmediate(() => console.log('cleared'));
setImmediate(() => console.log('kept'));
clearImmediate(cleared);
clearImmediate(cleared);

/*---
claim: An immediate can clear the next one of its own batch.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#clearimmediateimmediate
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [a, c]
forbid: [a, b, c]
---*/
setImmediate(() => {
  console.log('a');
  clearImmediate(b);
});
const b = setImmediate(() => console.log('b'));
setImmediate(() => console.log('c'));

/*---
claim: An immediate that clears its own handle leaves the rest of the batch alone.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#clearimmediateimmediate
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [a, b, c]
forbid: [a]
---*/
const a = setImmediate(() => {
  clearImmediate(a);
  console.log('a');
});
setImmediate(() => console.log('b'));
setImmediate(() => console.log('c'));

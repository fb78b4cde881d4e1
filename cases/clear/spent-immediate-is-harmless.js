/*---
claim: Clearing an immediate that has run does not cancel a newer one.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#clearimmediateimmediate
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [a, b, c]
forbid: [a, b]
---*/
const a = setImmediate(() => {
  console.log('a');
  setImmediate(() => {
    console.log('b');
    setImmediate(() => console.log('c'));
    clearImmediate(a);
  });
});

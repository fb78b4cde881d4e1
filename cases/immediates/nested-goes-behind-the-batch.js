/*---
claim: An immediate queued by an immediate runs after the rest of the batch.
rule: immediate-waits-for-next-check
source: Node docs, setImmediate
level: documented
link: https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [a, b, nested]
forbid: [a, nested, b]
---*/
setImmediate(() => {
  console.log('a');
  setImmediate(() => console.log('nested'));
});
setImmediate(() => console.log('b'));

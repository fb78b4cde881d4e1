/*---
claim: setImmediate throws a TypeError at once for a callback that is not a function.
rule: immediates-in-order
source: Node docs, setImmediate
level: documented
link: https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [TypeError]
forbid: [accepted]
---*/
try {
  clearImmediate(setImmediate({}));
  console.log('accepted');
} catch (error) {
  console.log(error.name);
}

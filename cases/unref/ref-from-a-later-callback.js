/*---
claim: A timer referenced again while the loop runs holds it.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link:
  - https://nodejs.org/api/timers.html#timeoutref
  - https://nodejs.org/api/timers.html#timeoutunref
features: [timers, immediate, next-tick, unref]
expect: [immediate, timer]
forbid: [immediate]
---*/
setImmediate(() => {
  const timer = setTimeout(() => console.log('timer'), 8).unref();
  console.log('immediate');
  process.nextTick(() => timer.ref());
});

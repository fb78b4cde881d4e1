/*---
claim: The next immediate does not wait for the promise that an async one returns.
rule: immediates-in-order
source: Node docs, setImmediate
level: documented
link: https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate, promises, async-await]
expect: [a start, b, a end]
forbid: [a start, a end, b]
---*/
setImmediate(async () => {
  console.log('a start');
  await new Promise((resolve) => setImmediate(resolve));
  console.log('a end');
});
setImmediate(() => console.log('b'));

/*---
claim: A number after the callback of setImmediate is an argument and delays nothing.
rule: immediates-in-order
source: Node docs, setImmediate
level: documented
link: https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [a 50, b]
forbid: [b, a 50]
---*/
setImmediate((value) => console.log('a', value), 50);
setImmediate(() => console.log('b'));

/*---
claim: Immediates run in the order queued.
rule: immediates-in-order
source: Node docs, setImmediate
level: documented
link: https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [a, b, c]
forbid: [c, b, a]
---*/
setImmediate(() => console.log('a'));
setImmediate(() => console.log('b'));
setImmediate(() => console.log('c'));

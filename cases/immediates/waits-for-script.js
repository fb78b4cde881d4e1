/*---
claim: setImmediate never calls its callback synchronously.
rule: immediates-in-order
source: Node docs, setImmediate
level: documented
link: https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [script, immediate]
forbid: [immediate, script]
---*/
setImmediate(() => console.log('immediate'));
console.log('script');

/*---
claim: A handler on a fulfilled promise runs before a zero-delay timer that was set first.
rule: drain-after-script
source: Article "Колбеки и event loop"
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, promises]
expect: [promise, timer]
forbid: [timer, promise]
---*/
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));

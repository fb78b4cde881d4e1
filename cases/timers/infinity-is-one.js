/*---
claim: A timer with an infinite delay fires like one of 1 ms.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: documented
link: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
features: [timers]
expect: [infinite]
forbid: []
---*/
setTimeout(() => console.log('infinite'), Infinity);

/*---
claim: A timer of 0 ms never runs synchronously.
rule: timer-waits-its-delay
source: Node docs, Timers
level: documented
link: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
features: [timers]
expect: [script, timer]
forbid: [timer, script]
---*/
setTimeout(() => console.log('timer'), 0);
console.log('script');

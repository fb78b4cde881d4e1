/*---
claim: A 150 ms timer set inside a callback does not run before 120 ms have passed on performance.now.
rule: timer-waits-its-delay
source: Node docs, Timers
level: documented
link: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
features: [timers, immediate, clock, performance]
expect: [waited]
forbid: [early]
---*/
setImmediate(() => {
  const start = performance.now();
  setTimeout(() => console.log(performance.now() - start >= 120 ? 'waited' : 'early'), 150);
});

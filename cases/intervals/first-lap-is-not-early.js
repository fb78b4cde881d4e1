/*---
claim: An interval of 60 ms does not call back before 40 ms have passed.
rule: interval-repeats
source: Node docs, setInterval
level: documented
link: https://nodejs.org/api/timers.html#setintervalcallback-delay-args
features: [timers, clock]
expect: [waited]
forbid: [early]
---*/
const start = Date.now();
const beat = setInterval(() => {
  console.log(Date.now() - start >= 40 ? 'waited' : 'early');
  clearInterval(beat);
}, 60);

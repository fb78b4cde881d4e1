/*---
claim: setInterval throws a TypeError at once for a callback that is not a function.
rule: interval-repeats
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/timers.html#setintervalcallback-delay-args
features: [timers]
expect: [TypeError]
forbid: [accepted]
---*/
try {
  clearInterval(setInterval(null, 1));
  console.log('accepted');
} catch (error) {
  console.log(error.name);
}

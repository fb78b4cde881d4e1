/*---
claim: setTimeout throws a TypeError at once for a string of code.
rule: timer-waits-its-delay
source: Node docs, Timers
level: documented
link: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
features: [timers]
expect: [TypeError]
forbid: [evaluated]
---*/
try {
  setTimeout('console.log("evaluated")', 1);
} catch (error) {
  console.log(error.name);
}

/*---
claim: A timeout runs once, however long the loop goes on.
rule: timer-waits-its-delay
source: Node docs, Timers
level: documented
link: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
features: [timers]
expect: [once, end]
forbid: [once, once, end]
---*/
setTimeout(() => {
  console.log('once');
  setTimeout(() => console.log('end'), 12);
}, 2);

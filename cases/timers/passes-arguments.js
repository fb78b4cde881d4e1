/*---
claim: setTimeout passes on every extra argument, from none to five.
rule: timer-waits-its-delay
source: Node docs, Timers
level: documented
link: https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
features: [timers]
expect: [got, got 1, got 1 2, got 1 2 3, got 1 2 3 4, got 1 2 3 4 5]
forbid: [got, got, got, got, got, got]
---*/
const values = [1, 2, 3, 4, 5];
let count = 0;
function report(...args) {
  console.log('got', ...args);
  if (++count <= values.length) setTimeout(report, 1, ...values.slice(0, count));
}
setTimeout(report, 1);

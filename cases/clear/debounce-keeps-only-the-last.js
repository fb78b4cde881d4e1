/*---
claim: Clearing and setting a timer on each call leaves only the last one.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers]
expect: [call 3]
forbid: [call 1, call 2, call 3]
---*/
let pending;
for (const call of [1, 2, 3]) {
  clearTimeout(pending);
  pending = setTimeout(() => console.log('call', call), 3);
}

/*---
claim: Clearing a timer that has already run does not release or cancel another.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers, immediate]
expect: [a, b]
forbid: [a]
---*/
const a = setTimeout(() => {
  console.log('a');
  setImmediate(() => {
    setTimeout(() => console.log('b'), 3);
    clearTimeout(a);
  });
}, 3);

/*---
claim: An unreferenced timer fires while an interval holds the loop.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link: https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref]
expect: [unreferenced]
forbid: []
---*/
const holder = setInterval(() => {}, 1000);
setTimeout(() => {
  console.log('unreferenced');
  clearInterval(holder);
}, 2).unref();

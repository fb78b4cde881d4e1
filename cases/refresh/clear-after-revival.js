/*---
claim: A revived timer can be cleared before it fires again.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#timeoutrefresh
  - https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers, immediate, refresh]
expect: [shot, end]
forbid: [shot, shot, end]
---*/
let shots = 0;
const timer = setTimeout(() => {
  console.log('shot');
  if (++shots === 1)
    setImmediate(() => {
      timer.refresh();
      clearTimeout(timer);
      setTimeout(() => console.log('end'), 5);
    });
}, 2);

/*---
claim: Refreshing a timer that has fired runs it once more and holds the loop.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: documented
link: https://nodejs.org/api/timers.html#timeoutrefresh
features: [timers, immediate, refresh]
expect: [shot 1, refresh, shot 2]
forbid: [shot 1, refresh]
---*/
let shots = 0;
const timer = setTimeout(() => {
  console.log('shot', ++shots);
  if (shots === 1)
    setImmediate(() => {
      console.log('refresh');
      timer.refresh();
    });
}, 3);

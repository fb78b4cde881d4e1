/*---
claim: A timeout that refreshes itself fires again, once for each refresh.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: documented
link: https://nodejs.org/api/timers.html#timeoutrefresh
features: [timers, refresh]
expect: [shot 1, shot 2, shot 3]
forbid: [shot 1]
---*/
let shots = 0;
const timer = setTimeout(() => {
  console.log('shot', ++shots);
  if (shots < 3) timer.refresh();
}, 2);

/*---
claim: A fired timer that was once unreferenced and referenced again can be revived.
rule: refresh-restarts
source: https://github.com/nodejs/node/issues/28168
level: documented
link: https://nodejs.org/api/timers.html#timeoutrefresh
features: [timers, immediate, refresh, unref]
expect: [shot 1, shot 2]
forbid: [shot 1]
---*/
let shots = 0;
const timer = setTimeout(() => {
  console.log('shot', ++shots);
  if (shots === 1) setImmediate(() => timer.refresh());
}, 3);
timer.unref().ref();

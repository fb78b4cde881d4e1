/*---
claim: A revived timer gets its arguments again.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: observed
features: [timers, immediate, refresh]
expect: [shot x, shot x]
forbid: [shot x, shot undefined]
---*/
let shots = 0;
const timer = setTimeout(
  (value) => {
    console.log('shot', value);
    if (++shots === 1) setImmediate(() => timer.refresh());
  },
  1,
  'x',
);

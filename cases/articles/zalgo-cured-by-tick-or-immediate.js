/*---
claim: A cache hit that is deferred with a tick or an immediate calls back after the caller has gone
  on.
rule: drain-after-script
source: Article "Колбеки и event loop"
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate, next-tick]
expect: [tick ready, immediate ready]
forbid: [immediate unset, tick unset]
---*/
let state = 'unset';
const report = (how) => console.log(how, state);
setImmediate(report, 'immediate');
process.nextTick(report, 'tick');
state = 'ready';

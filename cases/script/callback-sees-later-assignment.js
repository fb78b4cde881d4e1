/*---
claim: A callback sees what the script assigned after scheduling it.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
features: [timers, next-tick]
expect: [tick after, timer after]
forbid: [tick before, timer before]
---*/
let state = 'before';
process.nextTick(() => console.log('tick', state));
setTimeout(() => console.log('timer', state), 0);
state = 'after';

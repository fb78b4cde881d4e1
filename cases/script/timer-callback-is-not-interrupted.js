/*---
claim: A timer callback that blocks is not interrupted by a timer that falls due.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: documented
link:
  - https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
  - https://tc39.es/ecma262/#sec-execution-contexts
features: [timers, clock]
expect: [outer start, outer end, inner]
forbid: [outer start, inner, outer end]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('outer start');
  setTimeout(() => console.log('inner'), 1);
  block(5);
  console.log('outer end');
}, 1);

/*---
claim: A timer that falls due during a busy-wait on Date.now waits for the script to end.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: documented
link:
  - https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
  - https://tc39.es/ecma262/#sec-execution-contexts
features: [timers, clock]
expect: [script, timer]
forbid: [timer, script]
---*/
setTimeout(() => console.log('timer'), 1);
const until = Date.now() + 6;
while (Date.now() < until);
console.log('script');

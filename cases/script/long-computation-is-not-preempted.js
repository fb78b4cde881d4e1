/*---
claim: A long computation is not preempted by an immediate.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: documented
link:
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
  - https://tc39.es/ecma262/#sec-execution-contexts
features: [immediate]
expect: [sum 19999900000, immediate]
forbid: [immediate, sum 19999900000]
---*/
setImmediate(() => console.log('immediate'));
let sum = 0;
for (let i = 0; i < 200000; i++) sum += i;
console.log('sum', sum);

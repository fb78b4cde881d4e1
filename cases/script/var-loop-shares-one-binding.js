/*---
claim: Timers made in a var loop all run after the loop, so they see its last value.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: documented
link:
  - https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
  - https://tc39.es/ecma262/#sec-execution-contexts
features: [timers]
expect: [i 3, i 3, i 3]
forbid: [i 0, i 1, i 2]
---*/
for (var i = 0; i < 3; i++) setTimeout(() => console.log('i', i), 0);

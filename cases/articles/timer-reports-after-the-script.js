/*---
claim: A timer's callback runs after the statement that follows setTimeout.
rule: script-runs-to-completion
source: Article "JavaScript - Event Loop"
level: documented
link:
  - https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
  - https://tc39.es/ecma262/#sec-execution-contexts
features: [timers]
expect: [hello, goodbye, timer]
forbid: [hello, timer, goodbye]
---*/
console.log('hello');
setTimeout(() => console.log('timer'), 20);
console.log('goodbye');

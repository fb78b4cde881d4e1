/*---
claim: A stack overflow that nobody catches ends the process with code 1.
rule: uncaught-exception-exits
source: Article "JavaScript - Event Loop"
level: observed
features: [timers]
expect: [start, <exit 1>]
forbid: [start, timer]
---*/
function dive() {
  dive();
}
setTimeout(() => console.log('timer'), 1);
console.log('start');
dive();

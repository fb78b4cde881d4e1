/*---
claim: A slow function holds back the call after it and a timer that falls due.
rule: script-runs-to-completion
source: Article "Guía visual del bucle de eventos de Node.js"
level: documented
link:
  - https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
  - https://tc39.es/ecma262/#sec-execution-contexts
features: [timers, clock]
expect: [slow, next, timer]
forbid: [timer, slow, next]
---*/
function slow() {
  const until = Date.now() + 8;
  while (Date.now() < until);
  console.log('slow');
}
setTimeout(() => console.log('timer'), 1);
slow();
console.log('next');

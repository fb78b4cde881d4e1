/*---
claim: 'The loop does not hand heavy JavaScript to the pool: an async function that computes blocks
  a due timer.'
rule: script-runs-to-completion
source: Article "¿Cómo funciona Node.js detrás de escena?"
level: documented
link:
  - https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
  - https://tc39.es/ecma262/#sec-execution-contexts
features: [timers, async-await, clock]
expect: [computed, script, timer]
forbid: [script, timer, computed]
---*/
async function heavy() {
  const until = Date.now() + 8;
  while (Date.now() < until);
  console.log('computed');
}
setTimeout(() => console.log('timer'), 1);
heavy();
console.log('script');

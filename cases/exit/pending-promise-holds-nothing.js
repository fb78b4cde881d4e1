/*---
claim: A promise that never settles does not keep the process alive.
rule: loop-ends-when-idle
source: libuv, uv__loop_alive in src/unix/core.c
level: documented
link: https://nodejs.org/api/process.html#event-exit
features: [promises, async-await, process-events]
expect: [script, exit 0]
forbid: [script, resumed, exit 0]
---*/
process.on('exit', (code) => console.log('exit', code));
(async () => {
  await new Promise(() => {});
  console.log('resumed');
})();
console.log('script');

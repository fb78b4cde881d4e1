/*---
claim: The process waits for a pending timer.
rule: loop-ends-when-idle
source: libuv, uv__loop_alive in src/unix/core.c
level: documented
link:
  - https://nodejs.org/api/timers.html#class-timeout
  - https://nodejs.org/api/process.html#event-exit
features: [timers, process-events]
expect: [timer, exit]
forbid: [exit]
---*/
process.on('exit', () => console.log('exit'));
setTimeout(() => console.log('timer'), 15);

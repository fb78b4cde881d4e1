/*---
claim: A timer set by the last callback's microtask is seen before the loop decides to end.
rule: loop-ends-when-idle
source: libuv, uv__loop_alive in src/unix/core.c
level: documented
link: https://nodejs.org/api/process.html#event-beforeexit
features: [timers, promises, process-events]
expect: [second, beforeExit]
forbid: [beforeExit, second]
---*/
process.once('beforeExit', () => console.log('beforeExit'));
setTimeout(() => Promise.resolve().then(() => setTimeout(() => console.log('second'), 1)), 1);

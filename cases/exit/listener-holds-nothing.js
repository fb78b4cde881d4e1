/*---
claim: A listener on an emitter does not keep the process alive.
rule: loop-ends-when-idle
source: libuv, uv__loop_alive in src/unix/core.c
level: documented
link:
  - https://nodejs.org/api/process.html#event-exit
  - https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref, process-events, events]
expect: [exit]
forbid: [leak, exit]
---*/
const EventEmitter = require('events');

new EventEmitter().on('never', () => {});
setTimeout(() => console.log('leak'), 1500).unref();
process.on('exit', () => console.log('exit'));

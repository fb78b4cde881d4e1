/*---
claim: Clearing the only timer lets the process end without waiting for it.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#cleartimeouttimeout
  - https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref, process-events]
expect: [beforeExit]
forbid: [held, beforeExit]
---*/
clearTimeout(setTimeout(() => console.log('cleared'), 2000));
setTimeout(() => console.log('held'), 1000).unref();
process.once('beforeExit', () => console.log('beforeExit'));

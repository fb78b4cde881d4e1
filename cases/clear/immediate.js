/*---
claim: A cleared immediate never runs.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#clearimmediateimmediate
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [end]
forbid: [cleared, end]
---*/
clearImmediate(setImmediate(() => console.log('cleared')));
setImmediate(() => console.log('end'));

/*---
claim: After the last immediate is cleared, a new one still joins the queue.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#clearimmediateimmediate
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [a, c]
forbid: [a]
---*/
setImmediate(() => console.log('a'));
clearImmediate(setImmediate(() => console.log('b')));
setImmediate(() => console.log('c'));

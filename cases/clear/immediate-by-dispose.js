/*---
claim: Disposing of an Immediate cancels it.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#immediatesymboldispose
features: [immediate, dispose]
expect: [end]
forbid: [disposed, end]
---*/
setImmediate(() => console.log('disposed'))[Symbol.dispose]();
setImmediate(() => console.log('end'));

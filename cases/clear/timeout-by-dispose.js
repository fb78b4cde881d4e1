/*---
claim: Disposing of a Timeout cancels it.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#timeoutsymboldispose
features: [timers, dispose]
expect: [end]
forbid: [disposed, end]
---*/
setTimeout(() => console.log('disposed'), 1)[Symbol.dispose]();
setTimeout(() => console.log('end'), 1);

/*---
claim: Every lap of an interval sees the store that was current when it was set.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asynclocalstoragerunstore-callback-args
features: [timers, async-hooks, async-storage]
expect: [red, red]
forbid: [red, undefined]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
let laps = 0;
const interval = context.run('red', () =>
  setInterval(() => {
    console.log(context.getStore());
    if (++laps === 2) clearInterval(interval);
  }, 1),
);

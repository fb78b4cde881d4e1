/*---
claim: Timers of one delay each see the store that was current when they were set.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asynclocalstoragerunstore-callback-args
features: [timers, async-hooks, async-storage]
expect: ["true", "true"]
forbid: ["false", "false"]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
for (const colour of ['red', 'blue']) {
  context.run(colour, () => setTimeout(() => console.log(context.getStore() === colour), 1));
}

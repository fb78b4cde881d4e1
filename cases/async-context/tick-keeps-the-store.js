/*---
claim: A tick sees the store of the code that queued it.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asynclocalstoragerunstore-callback-args
features: [next-tick, async-hooks, async-storage]
expect: [red, blue]
forbid: [undefined, undefined]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
for (const colour of ['red', 'blue']) {
  context.run(colour, () => process.nextTick(() => console.log(context.getStore())));
}

/*---
claim: A queueMicrotask callback sees the store of the code that queued it.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asynclocalstoragerunstore-callback-args
features: [queue-microtask, async-hooks, async-storage]
expect: [red]
forbid: [undefined]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
context.run('red', () => queueMicrotask(() => console.log(context.getStore())));

/*---
claim: An immediate sees its own store, and the next of the batch does not inherit it.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asynclocalstoragerunstore-callback-args
features: [immediate, async-hooks, async-storage]
expect: [red, undefined]
forbid: [undefined, undefined]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
const report = () => console.log(context.getStore());
context.run('red', () => setImmediate(report));
setImmediate(report);

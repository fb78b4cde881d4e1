/*---
claim: A promise handler sees the store of the then call, not that of the code that resolves the
  promise.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asynclocalstoragerunstore-callback-args
features: [promises, async-hooks, async-storage]
expect: [red]
forbid: [undefined]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
let resolve;
const promise = new Promise((settle) => (resolve = settle));
context.run('red', () => promise.then(() => console.log(context.getStore())));
context.run('blue', resolve);

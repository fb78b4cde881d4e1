/*---
claim: run calls its function at once, and the store is gone when it returns or throws.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asynclocalstoragerunstore-callback-args
features: [async-hooks, async-storage]
expect: [inside red, caught undefined]
forbid: [inside red, caught red]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
try {
  context.run('red', () => {
    console.log('inside', context.getStore());
    throw new Error('thrown');
  });
} catch (error) {
  console.log('caught', context.getStore());
}

/*---
claim: enterWith holds for the rest of a callback and what it starts, not for the next callback.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asynclocalstorageenterwithstore
features: [immediate, async-hooks, async-storage]
expect: [sibling undefined, child red]
forbid: [sibling red, child red]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
setImmediate(() => {
  context.enterWith('red');
  setImmediate(() => console.log('child', context.getStore()));
});
setImmediate(() => console.log('sibling', context.getStore()));

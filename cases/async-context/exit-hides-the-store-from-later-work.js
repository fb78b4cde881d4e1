/*---
claim: Work that is started inside exit has no store, and work started after it has the old one.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asynclocalstorageexitcallback-args
features: [immediate, async-hooks, async-storage]
expect: [undefined, red]
forbid: [red, red]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
const report = () => console.log(context.getStore());
context.run('red', () => {
  context.exit(() => setImmediate(report));
  setImmediate(report);
});

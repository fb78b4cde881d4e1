/*---
claim: runInAsyncScope enters the store of the resource's creation, and restores the caller's
  afterwards.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asyncresourceruninasyncscopefn-thisarg-args
features: [immediate, async-hooks, async-storage]
expect: [red, blue]
forbid: [blue, blue]
---*/
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');

const context = new AsyncLocalStorage();
const report = () => console.log(context.getStore());
const task = context.run('red', () => new AsyncResource('task'));
context.run('blue', () => {
  setImmediate(() => {
    task.runInAsyncScope(report);
    report();
  });
});

/*---
claim: A snapshot brings back the stores of all storages in a later callback.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#static-method-asynclocalstoragesnapshot
features: [immediate, async-hooks, async-storage, async-snapshot]
expect: [red round]
forbid: [undefined undefined]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const colour = new AsyncLocalStorage();
const shape = new AsyncLocalStorage();
const restore = colour.run('red', () => shape.run('round', () => AsyncLocalStorage.snapshot()));
setImmediate(() => restore(() => console.log(colour.getStore(), shape.getStore())));

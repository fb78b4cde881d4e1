/*---
claim: Each unhandled rejection is reported with the store of the code that rejected.
rule: context-is-set-by-the-resource
source: Node, lib/internal/process/promises.js
level: observed
features: [immediate, promises, process-events, async-hooks, async-storage]
expect: [first red, second blue]
forbid: [first undefined, second undefined]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
process.on('unhandledRejection', (reason) => console.log(reason, context.getStore()));
context.run('red', () => void Promise.reject('first'));
context.run('blue', () => setImmediate(() => Promise.reject('second')));

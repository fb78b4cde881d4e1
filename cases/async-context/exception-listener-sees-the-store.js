/*---
claim: The uncaughtException listener sees the store of the immediate that threw, and the next one
  does not.
rule: context-is-set-by-the-resource
source: Node, lib/internal/process/execution.js
level: observed
features: [immediate, process-events, async-hooks, async-storage]
expect: [caught red, next undefined]
forbid: [caught undefined, next undefined]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
process.on('uncaughtException', () => console.log('caught', context.getStore()));
context.run('red', () => {
  setImmediate(() => {
    throw new Error('thrown');
  });
});
setImmediate(() => console.log('next', context.getStore()));

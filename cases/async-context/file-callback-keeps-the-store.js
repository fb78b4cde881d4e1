/*---
claim: The store lasts through all the pool jobs of a readFile.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asynclocalstoragerunstore-callback-args
features: [fs, async-hooks, async-storage]
expect: [red]
forbid: [undefined]
---*/
const { AsyncLocalStorage } = require('async_hooks');
const fs = require('fs');

const context = new AsyncLocalStorage();
context.run('red', () => fs.readFile(__filename, () => console.log(context.getStore())));

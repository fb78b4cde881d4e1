/*---
claim: Two async functions that interleave each get their own store back after every await.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#usage-with-asyncawait
features: [async-await, async-hooks, async-storage]
expect: [red, blue, red, blue]
forbid: [blue, blue, blue, blue]
---*/
const { AsyncLocalStorage } = require('async_hooks');

const context = new AsyncLocalStorage();
for (const colour of ['red', 'blue']) {
  context.run(colour, async () => {
    await null;
    console.log(context.getStore());
    await null;
    console.log(context.getStore());
  });
}

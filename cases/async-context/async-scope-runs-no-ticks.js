/*---
claim: Leaving runInAsyncScope does not drain the ticks that were queued inside it.
rule: context-is-set-by-the-resource
source: Node, lib/async_hooks.js
level: observed
features: [next-tick, async-hooks]
expect: [returned, tick]
forbid: [tick, returned]
---*/
const { AsyncResource } = require('async_hooks');

new AsyncResource('task').runInAsyncScope(() => process.nextTick(() => console.log('tick')));
console.log('returned');

/*---
claim: A listener sees the store of the emit call, not the one that was current when it was added.
rule: context-is-set-by-the-resource
source: Node, lib/events.js
level: observed
features: [events, async-hooks, async-storage]
expect: [blue]
forbid: [red]
---*/
const { AsyncLocalStorage } = require('async_hooks');
const EventEmitter = require('events');

const context = new AsyncLocalStorage();
const emitter = new EventEmitter();
context.run('red', () => emitter.on('event', () => console.log(context.getStore())));
context.run('blue', () => emitter.emit('event'));

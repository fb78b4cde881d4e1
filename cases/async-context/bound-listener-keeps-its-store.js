/*---
claim: A listener that is bound with AsyncResource sees its own store, and the next listener the
  emitter's.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#integrating-asyncresource-with-eventemitter
features: [events, async-hooks, async-storage]
expect: [red, blue]
forbid: [blue, blue]
---*/
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const EventEmitter = require('events');

const context = new AsyncLocalStorage();
const emitter = new EventEmitter();
const report = () => console.log(context.getStore());
context.run('red', () => emitter.on('event', AsyncResource.bind(report)));
context.run('blue', () => emitter.on('event', report).emit('event'));

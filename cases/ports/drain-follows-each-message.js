/*---
claim: Ticks and then promises run between two messages of one port.
rule: drain-after-io
source: Node, src/api/callback.cc
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, unref, message-channel]
expect: [a, tick, promise, b, tick, promise]
forbid: [a, b, tick, tick, promise, promise]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', (label) => {
  console.log(label);
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  if (label === 'b') port2.unref();
});
port1.postMessage('a');
port1.postMessage('b');

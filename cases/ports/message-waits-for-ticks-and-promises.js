/*---
claim: A message is delivered by the loop, after the ticks and promises of the script that posted
  it.
rule: drain-after-script
source: Node docs, Worker threads, MessagePort
level: documented
link:
  - https://nodejs.org/api/worker_threads.html#class-messageport
  - https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [message-channel, next-tick, promises]
expect: [script, tick, promise, message]
forbid: [script, message, tick, promise]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', console.log);
port1.postMessage('message');
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
console.log('script');

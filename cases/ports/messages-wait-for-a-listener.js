/*---
claim: A message posted to a port with no listener is kept until one is added.
rule: messages-arrive-in-order
source: Node docs, Worker threads, MessagePort
level: documented
link: https://nodejs.org/api/worker_threads.html#portstart
features: [message-channel, immediate]
expect: [listening, kept]
forbid: [listening]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port1.postMessage('kept');
setImmediate(() => {
  port2.once('message', console.log);
  console.log('listening');
});

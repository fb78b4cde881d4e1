/*---
claim: start() lets messages flow, so one that arrives before any listener is lost.
rule: port-empties-its-queue
source: Node, MessagePort::OnMessage in src/node_messaging.cc
level: observed
features: [message-channel, immediate]
expect: [heard]
forbid: [lost]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.start();
port1.postMessage('lost');
setImmediate(() => {
  port2.once('message', console.log);
  port1.postMessage('heard');
});

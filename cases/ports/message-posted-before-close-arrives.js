/*---
claim: A message posted before close() arrives before the peer closes; one posted after it is
  dropped.
rule: port-close-reaches-peer-by-message
source: Node, src/node_messaging.cc
level: observed
features: [message-channel]
expect: [before, close]
forbid: [before, after, close]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', console.log);
port2.on('close', () => console.log('close'));
port1.postMessage('before');
port1.close();
port1.postMessage('after');

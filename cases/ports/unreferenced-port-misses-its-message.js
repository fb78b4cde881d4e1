/*---
claim: An unreferenced port does not keep the loop alive, even with a message waiting.
rule: life-is-tested-once-per-iteration
source: Node docs, Worker threads, MessagePort
level: observed
features: [message-channel, unref]
expect: [script]
forbid: [script, message]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', console.log);
port2.unref();
port1.postMessage('message');
console.log('script');

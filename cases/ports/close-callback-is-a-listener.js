/*---
claim: The callback of a port's close queues among the close listeners, and all of them wait for the
  loop.
rule: port-close-reaches-peer-by-message
source: Node, lib/internal/worker/io.js
level: observed
features: [immediate, message-channel]
expect: [script, immediate, old listener, callback, new listener]
forbid: [script, callback, immediate, old listener, new listener]
---*/
const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.on('close', () => console.log('old listener'));
port1.close(() => console.log('callback'));
port1.on('close', () => console.log('new listener'));
setImmediate(() => console.log('immediate'));
console.log('script');

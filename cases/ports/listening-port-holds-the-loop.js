/*---
claim: A port with a message listener keeps the loop alive for an unreferenced timer.
rule: loop-ends-when-idle
source: Node docs, Worker threads, MessagePort
level: documented
link:
  - https://nodejs.org/api/worker_threads.html#portref
  - https://nodejs.org/api/timers.html#timeoutunref
features: [message-channel, timers, unref]
expect: [script, timer]
forbid: [script]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', () => {});
setTimeout(() => {
  console.log('timer');
  port2.close();
}, 20).unref();
console.log('script');

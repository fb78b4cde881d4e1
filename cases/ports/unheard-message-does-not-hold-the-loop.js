/*---
claim: A port with no listener does not keep the loop alive, even with a message waiting.
rule: loop-ends-when-idle
source: Node docs, Worker threads, MessagePort
level: documented
link:
  - https://nodejs.org/api/worker_threads.html#portref
  - https://nodejs.org/api/timers.html#timeoutunref
features: [message-channel, timers, unref]
expect: [script]
forbid: [script, timer]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port1.postMessage('unheard');
setTimeout(() => console.log('timer'), 600).unref();
console.log('script');

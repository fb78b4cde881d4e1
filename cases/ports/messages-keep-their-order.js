/*---
claim: Messages on one port arrive in the order posted.
rule: messages-arrive-in-order
source: HTML, Message ports
level: documented
link:
  - https://nodejs.org/api/worker_threads.html#class-messageport
  - https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
features: [unref, message-channel]
expect: [a, b, c]
forbid: [c, b, a]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', (label) => {
  console.log(label);
  if (label === 'c') port2.unref();
});
for (const label of ['a', 'b', 'c']) port1.postMessage(label);

/*---
claim: A message is copied when it is posted, so a later change does not reach the receiver.
rule: messages-arrive-in-order
source: HTML, Message ports
level: documented
link: https://nodejs.org/api/worker_threads.html#portpostmessagevalue-transferlist
features: [message-channel]
expect: [as posted]
forbid: [changed]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', (data) => {
  console.log(data.label);
  port2.close();
});
const message = { label: 'as posted' };
port1.postMessage(message);
message.label = 'changed';

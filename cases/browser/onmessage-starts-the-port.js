/*---
claim: Setting onmessage starts a port, and a message posted long before is still delivered.
rule: message-is-a-task
source: HTML, MessagePort onmessage
level: spec
link: https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
profile: browser
features: [timers, message-channel]
expect: [listening, early]
forbid: [listening]
---*/
const { port1, port2 } = new MessageChannel();
port1.postMessage('early');
setTimeout(() => {
  port2.onmessage = ({ data }) => console.log(data);
  console.log('listening');
}, 5);

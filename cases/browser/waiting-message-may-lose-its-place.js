/*---
claim: A message that waits behind another on its port may be passed by a later one for another
  port.
rule: message-is-a-task
source: HTML, message ports
level: spec
link: https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
profile: browser
features: [message-channel]
expect:
  - [b1, b2, a1]
  - [b1, a1, b2]
forbid: [a1, b1, b2]
---*/
const [a, b] = [new MessageChannel(), new MessageChannel()];
a.port1.onmessage = b.port1.onmessage = ({ data }) => console.log(data);
b.port2.postMessage('b1');
b.port2.postMessage('b2');
a.port2.postMessage('a1');

/*---
claim: Messages that each find their port free arrive in posting order, across ports.
rule: message-is-a-task
source: HTML, message ports
level: spec
link: https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
profile: browser
features: [message-channel]
expect: [b1, a1, b2]
forbid: [a1, b1, b2]
---*/
const [a, b] = [new MessageChannel(), new MessageChannel()];
a.port1.onmessage = b.port1.onmessage = ({ data }) => console.log(data);
b.port2.postMessage('b1');
a.port2.postMessage('a1');
b.port2.postMessage('b2');

/*---
claim: A message posted to a port that has been closed is not delivered.
rule: message-is-a-task
source: HTML, message ports
level: spec
link: https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
profile: browser
features: [message-channel]
expect: [posted]
forbid: [posted, delivered]
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => console.log('delivered');
port2.close();
port1.postMessage(null);
console.log('posted');

/*---
claim: A message posted after close() is dropped, and one posted before it arrives.
rule: message-is-a-task
source: HTML, MessagePort close
level: spec
link: https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
profile: browser
features: [message-channel]
expect: [before]
forbid: [before, after]
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => console.log(data);
port1.postMessage('before');
port1.close();
port1.postMessage('after');

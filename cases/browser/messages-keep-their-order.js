/*---
claim: A message posted by a listener queues behind those already waiting on that port.
rule: message-is-a-task
source: HTML, message ports
level: spec
link: https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
profile: browser
features: [message-channel]
expect: [a, b, c]
forbid: [a, c, b]
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => {
  console.log(data);
  if (data === 'a') port1.postMessage('c');
};
port1.postMessage('a');
port1.postMessage('b');

/*---
claim: addEventListener does not start a port, so its messages wait for start().
rule: message-is-a-task
source: HTML, MessagePort start
level: spec
link: https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
profile: browser
features: [timers, message-channel]
expect: [starting, message]
forbid: [message, starting]
---*/
const { port1, port2 } = new MessageChannel();
port2.addEventListener('message', () => console.log('message'));
port1.postMessage(null);
setTimeout(() => {
  console.log('starting');
  port2.start();
}, 20);

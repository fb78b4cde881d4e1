/*---
claim: A message is copied when it is posted, not when its task runs.
rule: message-is-a-task
source: HTML, message port post message steps
level: spec
link: https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
profile: browser
features: [message-channel]
expect: [before]
forbid: [after]
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => console.log(data.state);
const message = { state: 'before' };
port1.postMessage(message);
message.state = 'after';

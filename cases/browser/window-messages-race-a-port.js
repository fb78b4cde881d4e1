/*---
claim: The window's own messages keep their order, and are a different source from a port's.
rule: task-sources-are-free
source: HTML, event loop processing model
level: spec
link:
  - https://html.spec.whatwg.org/multipage/web-messaging.html#posting-messages
  - https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
profile: browser
features: [message-channel]
expect:
  - [port, a, b]
  - [a, port, b]
  - [a, b, port]
forbid: [b, a, port]
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = onmessage = ({ data }) => console.log(data);
postMessage('a', '*');
port1.postMessage('port');
postMessage('b', '*');

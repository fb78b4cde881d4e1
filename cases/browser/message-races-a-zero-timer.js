/*---
claim: A zero timer may come before, between or after two messages, which keep their order.
rule: task-sources-are-free
source: HTML, event loop processing model
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
profile: browser
features: [timers, message-channel]
expect:
  - [a, b, timer]
  - [a, timer, b]
  - [timer, a, b]
forbid: [b, a, timer]
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => console.log(data);
setTimeout(() => console.log('timer'), 0);
port1.postMessage('a');
port1.postMessage('b');

/*---
claim: A message is not held back by a timer that is far from due.
rule: task-sources-are-free
source: HTML, event loop processing model
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
profile: browser
features: [timers, message-channel]
expect: [message, timer]
forbid: [timer, message]
---*/
setTimeout(() => console.log('timer'), 450);
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => console.log('message');
port1.postMessage(null);

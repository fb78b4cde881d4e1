/*---
claim: A microtask queued by a message listener runs before the next message.
rule: checkpoint-after-each-callback
source: HTML, message ports
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
profile: browser
features: [queue-microtask, message-channel]
expect: [got a, after a, got b, after b]
forbid: [got a, got b, after a, after b]
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => {
  console.log(`got ${data}`);
  queueMicrotask(() => console.log(`after ${data}`));
};
port1.postMessage('a');
port1.postMessage('b');

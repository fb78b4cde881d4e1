/*---
claim: An idle callback waits for microtasks, and for a whole chain of messages.
rule: idle-callbacks-wait-for-ready-tasks
source: requestIdleCallback, processing
level: spec
link:
  - https://w3c.github.io/requestidlecallback/#processing
  - https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
profile: browser
features: [promises, message-channel, idle-callback]
expect: [promise, message 1, message 2, idle]
forbid: [promise, message 1, idle, message 2]
---*/
requestIdleCallback(() => console.log('idle'));
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => {
  console.log('message', data);
  if (data === 1) port1.postMessage(2);
};
port1.postMessage(1);
Promise.resolve().then(() => console.log('promise'));

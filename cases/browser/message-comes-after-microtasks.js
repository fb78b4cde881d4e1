/*---
claim: A message is delivered after the script and its promise jobs.
rule: message-is-a-task
source: HTML, message ports
level: spec
link: https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports
profile: browser
features: [promises, message-channel]
expect: [script, promise, message]
forbid: [script, message, promise]
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => console.log('message');
port1.postMessage(null);
Promise.resolve().then(() => console.log('promise'));
console.log('script');

/*---
claim: When the loop dispatches an event, microtasks run between its listeners.
rule: checkpoint-after-each-callback
source: HTML, clean up after running script
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
profile: browser
features: [queue-microtask, message-channel]
expect: [first, microtask, second]
forbid: [first, second, microtask]
---*/
const { port1, port2 } = new MessageChannel();
port2.addEventListener('message', () => {
  console.log('first');
  queueMicrotask(() => console.log('microtask'));
});
port2.addEventListener('message', () => console.log('second'));
port2.start();
port1.postMessage(null);

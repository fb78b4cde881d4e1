/*---
claim: A function that awaits a timer resumes before a message which that timer posted first.
rule: checkpoint-after-each-callback
source: HTML, event loop processing model
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
profile: browser
features: [timers, promises, async-await, message-channel]
expect: [resumed, message]
forbid: [message, resumed]
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => console.log('message');
(async () => {
  await new Promise((resolve) => {
    setTimeout(() => {
      port1.postMessage(null);
      resolve();
    }, 0);
  });
  console.log('resumed');
})();

/*---
claim: Microtasks run after each close callback, not only once the whole close queue is done.
rule: drain-after-io
source: Article "Guía visual del bucle de eventos de Node.js"
level: observed
features: [promises, message-channel]
expect: [close 1, microtask 1, close 2, microtask 2]
forbid: [close 1, close 2, microtask 1, microtask 2]
---*/
const { MessageChannel } = require('worker_threads');
let calls = 0;
function closed() {
  const n = ++calls;
  console.log('close', n);
  Promise.resolve().then(() => console.log('microtask', n));
}
for (const { port1 } of [new MessageChannel(), new MessageChannel()]) {
  port1.on('close', closed);
  port1.close();
}

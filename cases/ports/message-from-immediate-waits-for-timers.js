/*---
claim: A message posted in the check phase arrives after the rest of that phase and after overdue
  timers.
rule: check-before-next-timers
source: libuv, src/unix/core.c
level: observed
features: [timers, immediate, clock, message-channel]
expect: [sibling, timer, message]
forbid: [message, sibling, timer]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', console.log);
setImmediate(() => {
  port1.postMessage('message');
  setTimeout(() => console.log('timer'), 1);
  for (const end = Date.now() + 5; Date.now() <= end; );
});
setImmediate(() => console.log('sibling'));

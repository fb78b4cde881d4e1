/*---
claim: A timer that is overdue when the script ends runs before a message posted earlier.
rule: timers-before-first-poll
source: libuv, src/unix/core.c
level: observed
features: [timers, clock, message-channel]
expect: [timer, message]
forbid: [message, timer]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', console.log);
port1.postMessage('message');
setTimeout(() => console.log('timer'), 1);
for (const end = Date.now() + 5; Date.now() <= end; );

/*---
claim: Poll serves a signal after a message, though the signal was sent first.
rule: signals-come-last-in-poll
source: libuv, src/unix/signal.c
level: observed
features: [process-events, signals, message-channel]
expect: [message, signal]
forbid: [signal, message]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
process.on('SIGUSR2', () => {
  console.log('signal');
  port1.close();
});
port2.on('message', () => console.log('message'));
process.kill(process.pid, 'SIGUSR2');
port1.postMessage(1);

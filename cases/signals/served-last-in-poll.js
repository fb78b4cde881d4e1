/*---
claim: Poll serves a signal after a message, although the signal was sent first.
rule: signals-come-last-in-poll
source: libuv, uv__io_poll in src/unix/linux.c
level: observed
features: [process-events, signals, message-channel]
expect: [message, signal]
forbid: [signal, message]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
process.on('SIGHUP', () => console.log('signal'));
port1.on('message', () => {
  console.log('message');
  port1.close();
});
process.kill(process.pid, 'SIGHUP');
port2.postMessage('news');

/*---
claim: A pool job started by a message listener reports after the check phase, however quick it is.
rule: ports-in-creation-order
source: libuv, src/unix/async.c
level: observed
features: [immediate, clock, fs, message-channel]
expect: [immediate, stat]
forbid: [stat, immediate]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => {
  require('fs').stat(__filename, () => console.log('stat'));
  setImmediate(() => console.log('immediate'));
  for (const end = Date.now() + 15; Date.now() <= end; );
});
port1.postMessage(0);

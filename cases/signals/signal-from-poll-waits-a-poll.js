/*---
claim: A signal that is sent from an I/O callback is heard in the next poll, after the immediates.
rule: signals-come-last-in-poll
source: libuv, src/unix/signal.c
level: observed
features: [immediate, process-events, fs, signals]
expect: [immediate, signal]
forbid: [signal, immediate]
---*/
const fs = require('fs');

process.on('SIGHUP', () => console.log('signal'));
fs.stat(__filename, () => {
  process.kill(process.pid, 'SIGHUP');
  setImmediate(() => {
    console.log('immediate');
    setImmediate(() => {});
  });
});

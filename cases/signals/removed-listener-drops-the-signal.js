/*---
claim: A signal that was caught is dropped if its listener is removed before the next poll.
rule: signals-come-last-in-poll
source: libuv, src/unix/signal.c
level: observed
features: [immediate, process-events, signals]
expect: [immediate]
forbid: [signal, immediate]
---*/
const listener = () => console.log('signal');
process.on('SIGHUP', listener);
process.kill(process.pid, 'SIGHUP');
process.off('SIGHUP', listener);
setImmediate(() => console.log('immediate'));

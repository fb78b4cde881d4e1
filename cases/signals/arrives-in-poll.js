/*---
claim: A signal to oneself is heard in poll, after promises and before an immediate that was queued
  first.
rule: signals-come-last-in-poll
source: libuv, src/unix/signal.c
level: observed
features: [immediate, promises, process-events, signals]
expect: [sent, promise, SIGHUP, immediate]
forbid: [SIGHUP, sent, promise, immediate]
---*/
process.on('SIGHUP', (name) => console.log(name));
setImmediate(() => console.log('immediate'));
process.kill(process.pid, 'SIGHUP');
Promise.resolve().then(() => console.log('promise'));
console.log('sent');

/*---
claim: A signal to oneself arrives after the ticks, and before an immediate of the same script.
rule: signals-come-last-in-poll
source: libuv, src/unix/signal.c
level: observed
features: [immediate, next-tick, process-events, signals]
expect: [script, tick, signal, immediate]
forbid: [signal, script, tick, immediate]
---*/
process.on('SIGUSR2', () => console.log('signal'));
setImmediate(() => console.log('immediate'));
process.kill(process.pid, 'SIGUSR2');
process.nextTick(() => console.log('tick'));
console.log('script');

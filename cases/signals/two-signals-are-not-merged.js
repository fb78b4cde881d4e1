/*---
claim: Two signals of one kind that a process sends itself are each heard, with a drain after each.
rule: signals-come-last-in-poll
source: libuv, src/unix/signal.c
level: observed
features: [immediate, next-tick, process-events, signals]
expect: [signal, tick, signal, tick]
forbid: [signal, tick]
---*/
process.on('SIGHUP', () => {
  console.log('signal');
  process.nextTick(() => console.log('tick'));
});
process.kill(process.pid, 'SIGHUP');
process.kill(process.pid, 'SIGHUP');
setImmediate(() => {});

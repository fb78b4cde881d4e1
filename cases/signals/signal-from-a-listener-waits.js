/*---
claim: Two signals arrive in one poll, and one that a listener sends waits for the next.
rule: signals-come-last-in-poll
source: libuv, src/unix/signal.c
level: observed
features: [immediate, process-events, signals]
expect: [signal 1, signal 2, immediate, signal 3]
forbid: [signal 1, signal 2, signal 3, immediate]
---*/
let count = 0;
process.on('SIGUSR2', () => {
  console.log('signal', ++count);
  if (count === 1) process.kill(process.pid, 'SIGUSR2');
});
process.kill(process.pid, 'SIGUSR2');
process.kill(process.pid, 'SIGUSR2');
setImmediate(() => {
  console.log('immediate');
  setImmediate(() => {}); // One more iteration.
});

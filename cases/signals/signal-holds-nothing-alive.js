/*---
claim: With nothing else to wait for, the process ends before its signal arrives.
rule: signals-come-last-in-poll
source: libuv, src/unix/signal.c
level: observed
features: [process-events, signals]
expect: [exit]
forbid: [signal, exit]
---*/
process.on('SIGUSR2', () => console.log('signal'));
process.on('exit', () => console.log('exit'));
process.kill(process.pid, 'SIGUSR2');

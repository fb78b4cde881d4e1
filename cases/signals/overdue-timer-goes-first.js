/*---
claim: A timer that is overdue when the script ends beats a signal that was sent before it was set.
rule: signals-come-last-in-poll
source: libuv, src/unix/signal.c
level: observed
features: [timers, immediate, clock, process-events, signals]
expect: [timer, signal]
forbid: [signal, timer]
---*/
process.on('SIGHUP', () => console.log('signal'));
process.kill(process.pid, 'SIGHUP');
setTimeout(() => console.log('timer'), 1);
setImmediate(() => {});
for (const end = Date.now() + 5; Date.now() <= end; );

/*---
claim: Different signals are heard in the order they were sent, not in that of their numbers.
rule: signals-come-last-in-poll
source: libuv, src/unix/signal.c
level: observed
features: [immediate, process-events, signals]
expect: [SIGTERM, SIGHUP]
forbid: [SIGHUP, SIGTERM]
---*/
for (const name of ['SIGHUP', 'SIGTERM']) process.on(name, () => console.log(name));
process.kill(process.pid, 'SIGTERM');
process.kill(process.pid, 'SIGHUP');
setImmediate(() => {});

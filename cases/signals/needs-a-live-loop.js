/*---
claim: A signal listener holds nothing, so with no other work a signal to oneself is never heard.
rule: signals-come-last-in-poll
source: Node, lib/internal/process/signal.js
level: observed
features: [process-events, signals]
expect: [sent, exit]
forbid: [sent, heard, exit]
---*/
process.on('SIGHUP', () => console.log('heard'));
process.on('exit', () => console.log('exit'));
process.kill(process.pid, 'SIGHUP');
console.log('sent');

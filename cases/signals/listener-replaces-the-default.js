/*---
claim: With a listener for SIGTERM the process lives on after the signal.
rule: signal-listener-replaces-exit
source: Node docs, Process
level: observed
features: [timers, immediate, process-events, signals]
expect: [SIGTERM, alive]
forbid: [SIGTERM, <exit 143>]
---*/
const hold = setTimeout(() => {}, 1500);
process.on('SIGTERM', (name) => {
  console.log(name);
  setImmediate(() => console.log('alive'));
  clearTimeout(hold);
});
process.kill(process.pid, 'SIGTERM');

/*---
claim: A delay that is too large gives a warning before its timer fires.
rule: warning-is-a-tick
source: Node, lib/internal/timers.js
level: observed
features: [timers, process-events, warnings]
expect: [TimeoutOverflowWarning, timer]
forbid: [timer]
---*/
process.on('warning', (warning) => console.log(warning.name));
setTimeout(() => console.log('timer'), 2 ** 31);

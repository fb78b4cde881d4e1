/*---
claim: A listener that is added after emitWarning, in the same script, still hears the warning.
rule: warning-is-a-tick
source: Node, lib/internal/process/warning.js
level: observed
features: [process-events, warnings]
expect: [careful]
forbid: []
---*/
process.emitWarning('careful');
process.on('warning', (warning) => console.log(warning.message));

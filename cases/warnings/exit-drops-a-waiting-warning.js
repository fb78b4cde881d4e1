/*---
claim: A warning that is emitted from an exit listener is never delivered.
rule: warning-is-a-tick
source: Node, lib/internal/process/warning.js
level: observed
features: [process-events, warnings]
expect: [exit]
forbid: [exit, warning]
---*/
process.on('warning', () => console.log('warning'));
process.on('exit', () => {
  process.emitWarning('too late');
  console.log('exit');
});

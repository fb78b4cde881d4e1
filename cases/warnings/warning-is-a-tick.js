/*---
claim: emitWarning emits the warning in a tick, which keeps its place among the others.
rule: warning-is-a-tick
source: Node, lib/internal/process/warning.js
level: observed
features: [next-tick, process-events, warnings]
expect: [returned, first tick, warning, second tick]
forbid: [warning, returned, first tick, second tick]
---*/
process.on('warning', () => console.log('warning'));
process.nextTick(() => console.log('first tick'));
process.emitWarning('careful');
process.nextTick(() => console.log('second tick'));
console.log('returned');

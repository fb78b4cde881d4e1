/*---
claim: beforeExit gets the current process.exitCode.
rule: before-exit-can-revive
source: 'Node docs, Event: ''beforeExit'''
level: documented
link: https://nodejs.org/api/process.html#event-beforeexit
features: [process-events, process-exit]
expect: [beforeExit 4, <exit 4>]
forbid: [beforeExit 0, <exit 4>]
---*/
process.on('beforeExit', (code) => console.log('beforeExit', code));
process.exitCode = 4;

/*---
claim: When the loop is empty, beforeExit is emitted and then exit.
rule: before-exit-can-revive
source: 'Node docs, Event: ''beforeExit'''
level: documented
link: https://nodejs.org/api/process.html#event-beforeexit
features: [next-tick, process-events]
expect: [tick, beforeExit, exit]
forbid: [tick, exit]
---*/
process.on('exit', () => console.log('exit'));
process.on('beforeExit', () => console.log('beforeExit'));
process.nextTick(() => console.log('tick'));

/*---
claim: An immediate queued in beforeExit revives the loop.
rule: before-exit-can-revive
source: 'Node docs, Event: ''beforeExit'''
level: documented
link: https://nodejs.org/api/process.html#event-beforeexit
features: [immediate, process-events]
expect: [beforeExit, immediate, beforeExit]
forbid: [beforeExit]
---*/
let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (++rounds === 1) setImmediate(() => console.log('immediate'));
});

/*---
claim: Referencing a waiting timer in beforeExit revives the loop.
rule: before-exit-can-revive
source: 'Node docs, Event: ''beforeExit'''
level: observed
features: [timers, unref, process-events]
expect: [beforeExit, timer]
forbid: [beforeExit]
---*/
const timer = setTimeout(() => console.log('timer'), 5).unref();
process.once('beforeExit', () => {
  console.log('beforeExit');
  timer.ref();
});

/*---
claim: A timer set in beforeExit revives the loop, and beforeExit is emitted again.
rule: before-exit-can-revive
source: 'Node docs, Event: ''beforeExit'''
level: documented
link: https://nodejs.org/api/process.html#event-beforeexit
features: [timers, process-events]
expect: [beforeExit, timer, beforeExit, timer, beforeExit]
forbid: [beforeExit, timer]
---*/
let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (++rounds < 3) setTimeout(() => console.log('timer'), 1);
});

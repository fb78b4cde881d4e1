/*---
claim: A revived loop starts with a timers phase, so an overdue timer beats an immediate.
rule: before-exit-can-revive
source: 'Node docs, Event: ''beforeExit'''
level: observed
features: [timers, immediate, clock, process-events]
expect: [timer, immediate]
forbid: [immediate, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.once('beforeExit', () => {
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timer'), 1);
  block(4);
});

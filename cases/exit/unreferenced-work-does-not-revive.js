/*---
claim: An unreferenced timer or immediate from beforeExit does not revive the loop.
rule: life-is-tested-once-per-iteration
source: 'Node docs, Event: ''beforeExit'''
level: observed
features: [timers, immediate, unref, clock, process-events]
expect: [beforeExit]
forbid: [beforeExit, timer, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.once('beforeExit', () => {
  console.log('beforeExit');
  setTimeout(() => console.log('timer'), 1).unref();
  setImmediate(() => console.log('immediate')).unref();
  block(3);
});

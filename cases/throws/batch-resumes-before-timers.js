/*---
claim: The rest of a batch runs in the same phase after a handled throw, ahead of an overdue timer.
rule: throw-continues-immediates
source: Node, Environment::CheckImmediate in src/env.cc
level: observed
features: [timers, immediate, clock, process-events]
expect: [caught, b, timer]
forbid: [caught, timer, b]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  block(4);
  throw new Error('boom');
});
setImmediate(() => console.log('b'));

/*---
claim: A handled throw from an immediate that is not the last leaves the next batch to the next
  iteration.
rule: throw-continues-immediates
source: Node, Environment::CheckImmediate in src/env.cc
level: observed
features: [timers, immediate, clock, process-events]
expect: [caught, b, timer, nested]
forbid: [caught, b, nested, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => {
  setImmediate(() => console.log('nested'));
  setTimeout(() => console.log('timer'), 1);
  block(4);
  throw new Error('boom');
});
setImmediate(() => console.log('b'));

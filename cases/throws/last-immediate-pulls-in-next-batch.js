/*---
claim: A handled throw from the last immediate pulls the next batch into the same check phase.
rule: throw-continues-immediates
source: Node, Environment::CheckImmediate in src/env.cc
level: observed
features: [timers, immediate, next-tick, clock, process-events]
expect: [caught, nested, tick, timer]
forbid: [caught, tick, timer, nested]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => {
  setImmediate(() => console.log('nested'));
  setTimeout(() => console.log('timer'), 1);
  process.nextTick(() => console.log('tick'));
  block(4);
  throw new Error('boom');
});

/*---
claim: After a handled throw, the next due timer of the same list runs before the thrower's tick.
rule: throw-restarts-timer-pass
source: Node, Environment::RunTimers in src/env.cc
level: observed
features: [timers, next-tick, clock, process-events]
expect: [a, caught, b, tick]
forbid: [a, caught, tick, b]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('uncaughtException', () => console.log('caught'));
setTimeout(() => {
  console.log('a');
  process.nextTick(() => console.log('tick'));
  throw new Error('boom');
}, 1);
setTimeout(() => console.log('b'), 1);
block(4);

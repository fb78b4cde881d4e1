/*---
claim: After a handled throw, a due timer of another list runs after the thrower's tick.
rule: throw-restarts-timer-pass
source: Node, Environment::RunTimers in src/env.cc
level: observed
features: [timers, next-tick, clock, process-events]
expect: [a, caught, tick, b]
forbid: [a, caught, b, tick]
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
setTimeout(() => console.log('b'), 3);
block(6);

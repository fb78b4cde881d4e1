/*---
claim: Due timers behind a thrower still run in the same phase, ahead of the immediates.
rule: throw-restarts-timer-pass
source: Node, Environment::RunTimers in src/env.cc
level: observed
features: [timers, immediate, clock, process-events]
expect: [caught, caught, c, immediate]
forbid: [caught, immediate, caught, c]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => console.log('immediate'));
setTimeout(() => {
  throw new Error('boom');
}, 1);
setTimeout(() => {
  throw new Error('boom');
}, 1);
setTimeout(() => console.log('c'), 1);
block(4);

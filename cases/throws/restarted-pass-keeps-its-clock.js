/*---
claim: A restarted pass does not take in a timer that fell due meanwhile.
rule: throw-restarts-timer-pass
source: Node, Environment::RunTimers in src/env.cc
level: observed
features: [timers, immediate, clock, process-events]
expect: [caught, immediate, late]
forbid: [caught, late, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('uncaughtException', () => console.log('caught'));
setTimeout(() => {
  setTimeout(() => console.log('late'), 2);
  setImmediate(() => console.log('immediate'));
  block(5);
  throw new Error('boom');
}, 1);

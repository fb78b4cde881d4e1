/*---
claim: A timeout that threw does not run again, and a later timer still runs.
rule: uncaught-exception-exits
source: Node, Environment::RunTimers in src/env.cc
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
features: [timers, process-events]
expect: [thrower, caught, later]
forbid: [thrower, caught, thrower, caught, later]
---*/
process.on('uncaughtException', () => console.log('caught'));
setTimeout(() => {
  console.log('thrower');
  setTimeout(() => console.log('later'), 8);
  throw new Error('boom');
}, 1);

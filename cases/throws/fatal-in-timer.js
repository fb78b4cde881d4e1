/*---
claim: An uncaught throw in a timer stops its due sibling and its own ticks.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/errors.html#error-propagation-and-interception
features: [timers, next-tick, clock]
expect: [timer, <exit 1>]
forbid: [timer, tick, timer, tick]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function fail() {
  console.log('timer');
  process.nextTick(() => console.log('tick'));
  throw new Error('boom');
}
setTimeout(fail, 1);
setTimeout(fail, 1);
block(4);

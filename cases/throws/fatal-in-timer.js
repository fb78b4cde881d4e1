/*---
claim: An uncaught throw in a timer stops its due sibling and its own ticks.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
features: [timers, next-tick, clock]
expect: [a, <exit 1>]
forbid: [a, tick, b]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  process.nextTick(() => console.log('tick'));
  throw new Error('boom');
}, 1);
setTimeout(() => console.log('b'), 1);
block(4);

/*---
claim: When a tick between two due timers throws, the second timer runs before the remaining tick.
rule: throw-abandons-drain
source: Node, src/api/callback.cc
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
  process.nextTick(() => {
    throw new Error('boom');
  });
  process.nextTick(() => console.log('tick'));
}, 1);
setTimeout(() => console.log('b'), 1);
block(4);

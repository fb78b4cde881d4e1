/*---
claim: After a handled throw from a microtask, the drain goes on.
rule: throw-abandons-drain
source: Node, src/api/callback.cc
level: observed
features: [timers, next-tick, queue-microtask, clock, process-events]
expect: [caught, microtask, tick, timer]
forbid: [caught, timer, microtask, tick]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('uncaughtException', () => console.log('caught'));
setTimeout(() => console.log('timer'), 1);
queueMicrotask(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('boom');
});
queueMicrotask(() => console.log('microtask'));
block(4);

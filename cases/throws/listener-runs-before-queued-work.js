/*---
claim: The listener runs at once, ahead of the ticks that the thrower queued.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: observed
features: [timers, next-tick, process-events]
expect: [caught, tick]
forbid: [tick, caught]
---*/
process.on('uncaughtException', () => console.log('caught'));
setTimeout(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('boom');
}, 1);

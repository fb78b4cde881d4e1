/*---
claim: After a handled throw from the script, its ticks and microtasks run before an overdue timer.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: observed
features: [timers, next-tick, promises, clock, process-events]
expect: [caught, tick, job, timer]
forbid: [caught, timer, tick, job]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('uncaughtException', () => console.log('caught'));
setTimeout(() => console.log('timer'), 1);
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('job'));
block(4);
throw new Error('boom');

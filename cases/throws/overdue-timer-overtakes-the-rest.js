/*---
claim: A tick that throws abandons the drain, so an overdue timer overtakes the waiting tick and
  job.
rule: throw-abandons-drain
source: Node, src/api/callback.cc
level: observed
features: [timers, immediate, next-tick, promises, clock, process-events]
expect: [caught, timer, tick, job, immediate]
forbid: [caught, tick, job, timer, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('uncaughtException', () => console.log('caught'));
setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
process.nextTick(() => {
  throw new Error('boom');
});
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('job'));
block(4);

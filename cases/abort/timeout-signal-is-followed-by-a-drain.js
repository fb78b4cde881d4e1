/*---
claim: The listener of AbortSignal.timeout runs as a timer, so its tick beats its job and both beat
  the next timer.
rule: drain-between-timers
source: Node, lib/internal/abort_controller.js
level: observed
features: [timers, next-tick, promises, clock, abort]
expect: [tick, job, timer]
forbid: [timer, tick, job]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

AbortSignal.timeout(2).addEventListener('abort', () => {
  Promise.resolve().then(() => console.log('job'));
  process.nextTick(() => console.log('tick'));
});
setTimeout(() => console.log('timer'), 2);
block(5);

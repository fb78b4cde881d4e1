/*---
claim: A lap's drain runs before a timeout of the same delay.
rule: drain-between-timers
source: Node, lib/internal/timers.js
level: documented
features: [timers, next-tick, promises, clock]
expect: [lap, tick, job, timeout]
forbid: [lap, timeout, tick, job]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const beat = setInterval(() => {
  console.log('lap');
  Promise.resolve().then(() => console.log('job'));
  process.nextTick(() => console.log('tick'));
  clearInterval(beat);
}, 2);
setTimeout(() => console.log('timeout'), 2);
block(5);

/*---
claim: clearTimeout acts at once, even when a throw skips the drain before the next timer.
rule: clear-cancels
source: Node docs, Cancelling timers
level: observed
features: [timers, clock, process-events]
expect: [caught, c]
forbid: [caught, b, c]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('uncaughtException', () => console.log('caught'));
setTimeout(() => {
  clearTimeout(b);
  throw new Error('boom');
}, 1);
const b = setTimeout(() => console.log('b'), 1);
setTimeout(() => console.log('c'), 1);
block(4);

/*---
claim: A rejection left by one timer is reported before the next due timer.
rule: rejections-after-drain
source: Node, lib/internal/process/promises.js
level: observed
features: [timers, promises, clock, process-events]
expect: [first, unhandled a, second]
forbid: [first, second, unhandled a]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
setTimeout(() => {
  console.log('first');
  Promise.reject('a');
}, 1);
setTimeout(() => console.log('second'), 1);
block(4);

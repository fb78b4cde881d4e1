/*---
claim: A rejection from the script is reported before a timer that is already due.
rule: rejections-after-drain
source: Node, lib/internal/process/promises.js
level: observed
features: [timers, promises, clock, process-events]
expect: [unhandled a, timer]
forbid: [timer, unhandled a]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
setTimeout(() => console.log('timer'), 1);
Promise.reject('a');
block(4);

/*---
claim: The listener is looked up at the report, so one added by a tick is in time.
rule: rejections-after-drain
source: Node, lib/internal/process/promises.js
level: observed
features: [next-tick, promises, process-events]
expect: [unhandled a]
forbid: [<exit 1>]
---*/
Promise.reject('a');
process.nextTick(() => {
  process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
});

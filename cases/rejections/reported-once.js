/*---
claim: A rejection is reported once, however many drains follow.
rule: rejection-is-reported-once
source: Node, lib/internal/process/promises.js
level: documented
link: https://nodejs.org/api/process.html#event-unhandledrejection
features: [immediate, next-tick, promises, process-events]
expect: [unhandled a, immediate, tick]
forbid: [unhandled a, immediate, tick, unhandled a]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.once('unhandledRejection', () =>
  setImmediate(() => {
    console.log('immediate');
    process.nextTick(() => console.log('tick'));
  }),
);
Promise.reject('a');

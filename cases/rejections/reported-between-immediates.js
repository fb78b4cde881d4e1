/*---
claim: A rejection left by one immediate is reported before the next immediate of the batch.
rule: rejections-after-drain
source: https://github.com/oven-sh/bun/pull/33354
level: observed
features: [immediate, promises, process-events]
expect: [first, unhandled a, second]
forbid: [first, second, unhandled a]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
setImmediate(() => {
  console.log('first');
  Promise.reject('a');
});
setImmediate(() => console.log('second'));

/*---
claim: A later promise of the array that rejects while the loop waits is reported as unhandled.
rule: rejections-after-drain
source: Node, lib/internal/process/promises.js
level: observed
features: [immediate, promises, async-await, for-await, process-events]
expect: [unhandled, first, caught]
forbid: [first, caught]
---*/
process.on('unhandledRejection', () => console.log('unhandled'));
process.on('rejectionHandled', () => {});
const first = new Promise((resolve) => setImmediate(resolve, 'first'));
(async () => {
  for await (const value of [first, Promise.reject(new Error('second'))]) console.log(value);
})().catch(() => console.log('caught'));

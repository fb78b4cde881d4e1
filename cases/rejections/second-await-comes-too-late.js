/*---
claim: A promise that rejects while an earlier one is awaited is reported, then handled.
rule: late-handler-is-reported
source: 'Node docs, Event: ''rejectionHandled'''
level: observed
features: [immediate, promises, async-await, process-events]
expect: [unhandled a, caught, handled]
forbid: [caught]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('rejectionHandled', () => console.log('handled'));
(async () => {
  const slow = new Promise((resolve) => setImmediate(resolve));
  const failing = Promise.reject('a');
  try {
    await slow;
    await failing;
  } catch (reason) {
    console.log('caught');
  }
})();

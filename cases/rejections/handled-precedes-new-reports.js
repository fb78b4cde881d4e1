/*---
claim: In one drain, rejectionHandled comes before the report of an earlier new rejection.
rule: rejections-after-drain
source: 'Node docs, Event: ''rejectionHandled'''
level: observed
features: [immediate, promises, process-events]
expect: [unhandled a, handled, unhandled b]
forbid: [unhandled a, unhandled b, handled]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('rejectionHandled', () => console.log('handled'));
const rejected = Promise.reject('a');
setImmediate(() => {
  Promise.reject('b');
  rejected.catch(() => {});
});

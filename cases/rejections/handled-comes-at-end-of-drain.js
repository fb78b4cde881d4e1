/*---
claim: rejectionHandled follows the late handler and precedes the next immediate.
rule: rejections-after-drain
source: 'Node docs, Event: ''rejectionHandled'''
level: observed
features: [immediate, promises, process-events]
expect: [unhandled a, attached, caught, handled, immediate]
forbid: [unhandled a, handled, attached, caught, immediate]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('rejectionHandled', () => console.log('handled'));
const rejected = Promise.reject('a');
setImmediate(() => {
  rejected.catch(() => console.log('caught'));
  console.log('attached');
});
setImmediate(() => console.log('immediate'));

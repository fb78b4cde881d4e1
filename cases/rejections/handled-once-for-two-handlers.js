/*---
claim: Two late handlers give one rejectionHandled.
rule: late-handler-is-reported
source: 'Node docs, Event: ''rejectionHandled'''
level: documented
link: https://nodejs.org/api/process.html#event-rejectionhandled
features: [immediate, promises, process-events]
expect: [unhandled a, handled]
forbid: [unhandled a, handled, handled]
---*/
process.on('unhandledRejection', (reason, promise) => {
  console.log('unhandled', reason);
  setImmediate(() => {
    promise.catch(() => {});
    promise.catch(() => {});
  });
});
process.on('rejectionHandled', () => console.log('handled'));
Promise.reject('a');

/*---
claim: A handler added after the report gives rejectionHandled with that promise.
rule: late-handler-is-reported
source: 'Node docs, Event: ''rejectionHandled'''
level: documented
link: https://nodejs.org/api/process.html#event-rejectionhandled
features: [immediate, promises, process-events]
expect: [unhandled a, handled true]
forbid: [unhandled a]
---*/
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  setImmediate(() => rejected.catch(() => {}));
});
process.on('rejectionHandled', (promise) => console.log('handled', promise === rejected));
const rejected = Promise.reject('a');

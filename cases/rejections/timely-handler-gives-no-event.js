/*---
claim: A handler added before the report gives no rejectionHandled.
rule: late-handler-is-reported
source: 'Node docs, Event: ''rejectionHandled'''
level: documented
link: https://nodejs.org/api/process.html#event-rejectionhandled
features: [immediate, next-tick, promises, process-events]
expect: [caught, end]
forbid: [caught, handled, end]
---*/
process.on('rejectionHandled', () => console.log('handled'));
const rejected = Promise.reject('a');
process.nextTick(() => rejected.catch(() => console.log('caught')));
setImmediate(() => console.log('end'));

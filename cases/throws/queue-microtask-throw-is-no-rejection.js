/*---
claim: A throw in a queueMicrotask callback is an uncaught exception, not a rejection.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link: https://nodejs.org/api/globals.html#queuemicrotaskcallback
features: [queue-microtask, process-events]
expect: [caught]
forbid: [unhandled]
---*/
process.on('uncaughtException', () => console.log('caught'));
process.on('unhandledRejection', () => console.log('unhandled'));
queueMicrotask(() => {
  throw new Error('boom');
});

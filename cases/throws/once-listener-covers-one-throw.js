/*---
claim: After a once listener has been used, the next throw is fatal.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link: https://nodejs.org/api/process.html#event-uncaughtexception
features: [timers, process-events]
expect: [caught, <exit 1>]
forbid: [caught, caught]
---*/
function fail() {
  throw new Error('boom');
}
process.once('uncaughtException', () => console.log('caught'));
setTimeout(fail, 1);
fail();

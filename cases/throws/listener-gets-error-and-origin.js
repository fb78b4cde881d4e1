/*---
claim: The listener gets the thrown value and the origin, and the process ends with code 0.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link: https://nodejs.org/api/process.html#event-uncaughtexception
features: [timers, process-events]
expect: [true uncaughtException]
forbid: [<exit 1>]
---*/
const thrown = new Error('boom');
process.on('uncaughtException', (error, origin) => console.log(error === thrown, origin));
setTimeout(() => {
  throw thrown;
}, 1);

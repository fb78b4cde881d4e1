/*---
claim: An uncaught throw in the script ends the process with code 1, and nothing queued runs.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/errors.html#error-propagation-and-interception
features: [timers, next-tick, promises]
expect: [script, <exit 1>]
forbid: [script, tick, job, <exit 1>]
---*/
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('job'));
setTimeout(() => console.log('timer'), 1);
console.log('script');
throw new Error('boom');

/*---
claim: A fatal throw gives code 1 although process.exitCode was set.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link: https://nodejs.org/api/process.html#event-uncaughtexception
features: [timers, process-exit]
expect: [script, <exit 1>]
forbid: [script, <exit 5>]
---*/
process.exitCode = 5;
setTimeout(() => {
  throw new Error('boom');
}, 1);
console.log('script');

/*---
claim: A try block has ended by the time its timer throws, so the error is uncaught.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/timers.html#settimeoutcallback-delay-args
features: [timers, process-events]
expect: [after try, uncaught]
forbid: [catch block, after try]
---*/
process.on('uncaughtException', () => console.log('uncaught'));
try {
  setTimeout(() => {
    throw new Error('boom');
  }, 0);
} catch (error) {
  console.log('catch block');
}
console.log('after try');

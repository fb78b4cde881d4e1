/*---
claim: uncaughtExceptionMonitor hears a throw, and the process still ends with code 1.
rule: uncaught-exception-exits
source: 'Node docs, Event: ''uncaughtException'''
level: documented
link: https://nodejs.org/api/process.html#event-uncaughtexceptionmonitor
features: [timers, immediate, process-events, exception-monitor]
expect: [monitor, <exit 1>]
forbid: [monitor, timer]
---*/
process.on('uncaughtExceptionMonitor', () => console.log('monitor'));
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  throw new Error('boom');
});

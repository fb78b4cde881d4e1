/*---
claim: With no listener of its own, a rejection reaches uncaughtException with its origin.
rule: unhandled-rejection-throws
source: Node docs, --unhandled-rejections
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/cli.html#--unhandled-rejectionsmode
features: [next-tick, promises, process-events]
expect: [tick, boom unhandledRejection]
forbid: [tick]
---*/
process.on('uncaughtException', (error, origin) => console.log(error.message, origin));
Promise.reject(new Error('boom'));
process.nextTick(() => console.log('tick'));

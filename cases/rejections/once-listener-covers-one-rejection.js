/*---
claim: After a once listener has been used, the next rejection is fatal.
rule: unhandled-rejection-throws
source: Node docs, --unhandled-rejections
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/cli.html#--unhandled-rejectionsmode
features: [immediate, promises, process-events]
expect: [unhandled, <exit 1>]
forbid: [unhandled, unhandled]
---*/
process.once('unhandledRejection', () => {
  console.log('unhandled');
  setImmediate(() => Promise.reject(new Error('second')));
});
Promise.reject(new Error('first'));

/*---
claim: With no rejectionHandled listener, a handler that comes late gives a warning before the next
  immediate.
rule: warning-is-a-tick
source: Node, lib/internal/process/promises.js
level: observed
features: [immediate, promises, process-events, warnings]
expect: [unhandled, PromiseRejectionHandledWarning, immediate]
forbid: [unhandled, immediate]
---*/
process.on('unhandledRejection', () => console.log('unhandled'));
process.on('warning', (warning) => console.log(warning.name));
const rejected = Promise.reject(new Error('thrown'));
setImmediate(() => {
  rejected.catch(() => {});
  setImmediate(() => console.log('immediate'));
});

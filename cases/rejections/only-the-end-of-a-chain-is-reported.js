/*---
claim: Of a chain with no catch, only the last promise is reported.
rule: rejection-is-reported-once
source: Node, lib/internal/process/promises.js
level: documented
link: https://nodejs.org/api/process.html#event-unhandledrejection
features: [promises, process-events]
expect: [last true]
forbid: [last false, last true]
---*/
process.on('unhandledRejection', (reason, promise) => console.log('last', promise === last));
const last = Promise.reject('a')
  .then(() => {})
  .then(() => {});

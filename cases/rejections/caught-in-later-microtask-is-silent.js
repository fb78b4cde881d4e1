/*---
claim: A handler attached several microtasks later prevents the report.
rule: rejection-is-reported-once
source: Node, lib/internal/process/promises.js
level: documented
link: https://nodejs.org/api/process.html#event-unhandledrejection
features: [immediate, promises, async-await, process-events]
expect: [caught, end]
forbid: [unhandled a, caught, end]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
const rejected = Promise.reject('a');
(async () => {
  await null;
  await null;
  await null;
  rejected.catch(() => console.log('caught'));
})();
setImmediate(() => console.log('end'));

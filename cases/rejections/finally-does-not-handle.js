/*---
claim: finally passes a rejection on, so it is still reported.
rule: rejection-is-reported-once
source: Node, lib/internal/process/promises.js
level: documented
link: https://nodejs.org/api/process.html#event-unhandledrejection
features: [promises, process-events]
expect: [finally, unhandled a]
forbid: [finally]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
Promise.reject('a').finally(() => console.log('finally'));

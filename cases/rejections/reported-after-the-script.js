/*---
claim: An unhandled rejection is reported after the script, not when it is rejected.
rule: rejection-is-reported-once
source: Node, lib/internal/process/promises.js
level: documented
link: https://nodejs.org/api/process.html#event-unhandledrejection
features: [promises, process-events]
expect: [script, unhandled a]
forbid: [unhandled a, script]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
Promise.reject('a');
console.log('script');

/*---
claim: Promise.all handles each input, so a second rejection is not reported.
rule: rejection-is-reported-once
source: Node, lib/internal/process/promises.js
level: documented
link: https://nodejs.org/api/process.html#event-unhandledrejection
features: [immediate, promises, process-events]
expect: [caught, end]
forbid: [caught, unhandled b, end]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
Promise.all([Promise.reject('a'), Promise.reject('b')]).catch(() => console.log('caught'));
setImmediate(() => console.log('end'));

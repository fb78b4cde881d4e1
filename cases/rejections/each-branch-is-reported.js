/*---
claim: A catch on a promise does not cover another branch made from it.
rule: rejection-is-reported-once
source: Node, lib/internal/process/promises.js
level: documented
link: https://nodejs.org/api/process.html#event-unhandledrejection
features: [promises, process-events]
expect: [caught, unhandled a]
forbid: [caught]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
const root = Promise.reject('a');
root.catch(() => console.log('caught'));
root.then(() => {});

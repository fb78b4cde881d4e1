/*---
claim: A throw in an async timer callback is an unhandled rejection, not an uncaught exception.
rule: rejection-is-reported-once
source: Node, lib/internal/process/promises.js
level: documented
link: https://nodejs.org/api/process.html#event-unhandledrejection
features: [timers, async-await, process-events]
expect: [unhandled a]
forbid: [caught]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('uncaughtException', () => console.log('caught'));
setTimeout(async () => {
  throw 'a';
}, 1);

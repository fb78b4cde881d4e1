/*---
claim: A throw in the callback of a callbackified function is an uncaught exception, not a
  rejection.
rule: uncaught-exception-exits
source: Node docs, util.callbackify
level: documented
link: https://nodejs.org/api/util.html#utilcallbackifyoriginal
features: [async-await, process-events, util]
expect: [caught]
forbid: [unhandled]
---*/
const util = require('util');

process.on('uncaughtException', () => console.log('caught'));
process.on('unhandledRejection', () => console.log('unhandled'));
util.callbackify(async () => {})(() => {
  throw new Error('boom');
});

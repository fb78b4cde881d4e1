/*---
claim: A callbackified function calls back in a tick, after the waiting promise chains.
rule: library-turns
source: Node, lib/util.js
level: observed
features: [immediate, promises, async-await, util]
expect: [job 1, job 2, job 3, callback, immediate]
forbid: [callback, job 1, job 2, job 3, immediate]
---*/
const util = require('util');

util.callbackify(async () => {})(() => console.log('callback'));
Promise.resolve()
  .then(() => console.log('job 1'))
  .then(() => console.log('job 2'))
  .then(() => console.log('job 3'));
setImmediate(() => console.log('immediate'));

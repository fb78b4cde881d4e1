/*---
claim: The promisified setImmediate resumes between its neighbours in the queue.
rule: immediates-in-order
source: Node docs, util.promisify
level: observed
features: [immediate, promises, util]
expect: [before, value, after]
forbid: [before, after, value]
---*/
const util = require('util');

setImmediate(() => console.log('before'));
util
  .promisify(setImmediate)('value')
  .then((value) => console.log(value));
setImmediate(() => console.log('after'));

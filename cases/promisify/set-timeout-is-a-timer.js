/*---
claim: The promisified setTimeout takes the delay first and joins the ordinary list.
rule: same-delay-in-order
source: Node, lib/internal/timers.js
level: observed
features: [timers, promises, util]
expect: [before, value, after]
forbid: [before, after, value]
---*/
const util = require('util');

setTimeout(() => console.log('before'), 3);
util
  .promisify(setTimeout)(3, 'value')
  .then((value) => console.log(value));
setTimeout(() => console.log('after'), 3);

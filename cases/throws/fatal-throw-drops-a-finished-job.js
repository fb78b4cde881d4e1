/*---
claim: A file job that is already done is not called back after a fatal throw from a tick.
rule: uncaught-exception-exits
source: Node, src/node_errors.cc
level: observed
features: [next-tick, clock, fs]
expect: [tick, <exit 1>]
forbid: [tick, access, <exit 1>]
---*/
const fs = require('fs');

fs.access(__filename, () => console.log('access'));
for (const end = Date.now() + 15; Date.now() <= end; );
process.nextTick(() => {
  console.log('tick');
  throw new Error('fatal');
});

/*---
claim: An immediate from an I/O callback runs in that iteration, ahead of one queued by an immediate
  of that iteration.
rule: poll-before-check
source: libuv, uv_run in src/unix/core.c
level: observed
features: [immediate, next-tick, fs]
expect: [first, second, nested]
forbid: [first, nested, second]
---*/
const fs = require('fs');

fs.stat(__filename, () => {
  setImmediate(() => {
    console.log('first');
    setImmediate(() => console.log('nested'));
  });
  process.nextTick(() => setImmediate(() => console.log('second')));
});

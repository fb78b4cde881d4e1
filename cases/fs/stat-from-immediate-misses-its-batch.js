/*---
claim: A file job started by an immediate calls back after the rest of that batch.
rule: poll-before-check
source: libuv, uv_run in src/unix/core.c
level: observed
features: [immediate, clock, fs]
expect: [first, second, stat]
forbid: [first, stat, second]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  console.log('first');
  fs.stat(__filename, () => console.log('stat'));
  block(15);
});
setImmediate(() => console.log('second'));

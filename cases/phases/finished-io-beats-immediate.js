/*---
claim: A job that finished long before the poll reports ahead of an immediate that was queued first.
rule: poll-before-check
source: libuv, uv_run in src/unix/core.c
level: observed
features: [immediate, clock, fs]
expect: [stat, immediate]
forbid: [immediate, stat]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => console.log('immediate'));
fs.stat(__filename, () => console.log('stat'));
block(420);

/*---
claim: An immediate from an I/O callback runs before the callback of a job that it started.
rule: poll-before-check
source: libuv, uv_run in src/unix/core.c
level: observed
features: [immediate, clock, fs]
expect: [immediate, stat]
forbid: [stat, immediate]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(__filename, () => {
  fs.stat(__filename, () => console.log('stat'));
  setImmediate(() => console.log('immediate'));
  block(5);
});

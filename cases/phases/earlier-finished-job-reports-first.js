/*---
claim: With the default pool, a job that finished long before another reports first.
rule: pool-completion-order
source: libuv, uv__work_done in src/threadpool.c
level: observed
features: [clock, fs]
expect: [first, second]
forbid: [second, first]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(__filename, () => console.log('first'));
block(420);
fs.stat(__filename, () => console.log('second'));
block(5);

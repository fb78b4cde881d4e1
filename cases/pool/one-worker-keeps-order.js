/*---
claim: With one worker, jobs call back in the order they were started.
rule: pool-has-four-workers
source: libuv, worker in src/threadpool.c
level: observed
features: [fs, pool-size]
expect: [a, b, c]
forbid: [c, b, a]
---*/
const fs = require('fs');

process.env.UV_THREADPOOL_SIZE = 1;
for (const name of ['a', 'b', 'c']) fs.stat(__filename, () => console.log(name));

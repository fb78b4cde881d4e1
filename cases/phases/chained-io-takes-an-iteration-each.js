/*---
claim: Each link of a chain of jobs takes an iteration of its own, however quick the job.
rule: pool-batch-is-a-snapshot
source: libuv, uv__work_done in src/threadpool.c
level: observed
features: [immediate, clock, fs]
expect: [stat 1, immediate 1, stat 2, immediate 2, stat 3, immediate 3]
forbid: [stat 1, stat 2, stat 3, immediate 1, immediate 2, immediate 3]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function link(n) {
  fs.stat(__filename, () => {
    console.log('stat', n);
    setImmediate(() => console.log('immediate', n));
    if (n < 3) link(n + 1);
    block(3);
  });
}
link(1);

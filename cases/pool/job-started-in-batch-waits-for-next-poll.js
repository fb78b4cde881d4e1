/*---
claim: A job that starts and finishes during a pool callback waits until after the immediates.
rule: pool-batch-is-a-snapshot
source: libuv, src/threadpool.c
level: observed
features: [immediate, clock, fs]
expect: [outer, immediate, inner]
forbid: [outer, inner, immediate]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(__filename, () => {
  console.log('outer');
  setImmediate(() => console.log('immediate'));
  fs.stat(__filename, () => console.log('inner'));
  block(15);
});

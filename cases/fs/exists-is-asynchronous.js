/*---
claim: fs.exists answers from the loop, after the ticks.
rule: pool-completion-order
source: libuv, uv__work_done in src/threadpool.c
level: observed
features: [next-tick, fs]
expect: [tick, 'true']
forbid: ['true', tick]
---*/
const fs = require('fs');

fs.exists(__filename, (found) => console.log(found));
process.nextTick(() => console.log('tick'));

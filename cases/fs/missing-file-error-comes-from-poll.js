/*---
claim: The error for a missing file arrives like any result, after ticks and promises.
rule: pool-completion-order
source: libuv, uv__work_done in src/threadpool.c
level: observed
features: [next-tick, promises, fs]
expect: [tick, promise, ENOENT]
forbid: [ENOENT, tick, promise]
---*/
const fs = require('fs');

fs.readFile(`${__filename}.missing`, (error) => console.log(error.code));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));

/*---
claim: randomBytes with a callback queues behind other pool work.
rule: pool-has-four-workers
source: libuv, worker in src/threadpool.c
level: observed
features: [fs, crypto, pool-size]
expect: [stat, random]
forbid: [random, stat]
---*/
const crypto = require('crypto');
const fs = require('fs');

process.env.UV_THREADPOOL_SIZE = 1;
fs.stat(__filename, () => console.log('stat'));
crypto.randomBytes(8, () => console.log('random'));

/*---
claim: With one worker, a quick file job waits for the key derivation ahead of it.
rule: pool-has-four-workers
source: libuv, worker in src/threadpool.c
level: observed
features: [fs, crypto, pool-size]
expect: [key, stat]
forbid: [stat, key]
---*/
const crypto = require('crypto');
const fs = require('fs');

process.env.UV_THREADPOOL_SIZE = 1;
crypto.pbkdf2('secret', 'salt', 20000, 8, 'sha256', () => console.log('key'));
fs.stat(__filename, () => console.log('stat'));

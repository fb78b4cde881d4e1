/*---
claim: With two workers, a file job may pass a key derivation started before it.
rule: pool-completion-order
source: libuv, uv__work_done in src/threadpool.c
level: observed
features: [fs, crypto, pool-size]
expect: [[stat, key], [key, stat]]
forbid: [key]
---*/
const crypto = require('crypto');
const fs = require('fs');

process.env.UV_THREADPOOL_SIZE = 2;
crypto.pbkdf2('secret', 'salt', 20000, 8, 'sha256', () => console.log('key'));
fs.stat(__filename, () => console.log('stat'));

/*---
claim: dns.lookup of a name waits for a worker.
rule: pool-has-four-workers
source: libuv, worker in src/threadpool.c
level: observed
features: [crypto, dns, pool-size]
expect: [key, lookup]
forbid: [lookup, key]
---*/
const crypto = require('crypto');
const dns = require('dns');

process.env.UV_THREADPOOL_SIZE = 1;
crypto.pbkdf2('secret', 'salt', 20000, 8, 'sha256', () => console.log('key'));
dns.lookup('localhost', 4, () => console.log('lookup'));

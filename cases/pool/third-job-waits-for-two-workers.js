/*---
claim: With two workers, the third job is never the first to call back.
rule: pool-has-four-workers
source: libuv, worker in src/threadpool.c
level: observed
features: [fs, crypto, pool-size]
expect: [key]
forbid: [stat]
---*/
const crypto = require('crypto');
const fs = require('fs');

process.env.UV_THREADPOOL_SIZE = 2;
let reported = false;
const first = (name) => () => {
  if (!reported) console.log(name);
  reported = true;
};
for (let i = 0; i < 2; i++) crypto.pbkdf2('secret', 'salt', 20000, 8, 'sha256', first('key'));
fs.stat(__filename, first('stat'));

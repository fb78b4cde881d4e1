/*---
claim: A stat queued behind four key derivations cannot call back before all of them.
rule: pool-has-four-workers
source: libuv, worker in src/threadpool.c
level: observed
features: [fs, crypto]
expect: [key]
forbid: [stat]
---*/
const crypto = require('crypto');
const fs = require('fs');

let reported = false;
const first = (name) => () => {
  if (!reported) console.log(name);
  reported = true;
};
for (let i = 0; i < 4; i++) crypto.pbkdf2('secret', 'salt', 20000, 8, 'sha256', first('key'));
fs.stat(__filename, first('stat'));

/*---
claim: No timer runs while pbkdf2Sync computes.
rule: script-runs-to-completion
source: Node docs, UV_THREADPOOL_SIZE and Threadpool usage
level: documented
link: https://nodejs.org/api/crypto.html#cryptopbkdf2syncpassword-salt-iterations-keylen-digest
features: [timers, crypto]
expect: [key, timer]
forbid: [timer, key]
---*/
const crypto = require('crypto');

setTimeout(() => console.log('timer'), 0);
crypto.pbkdf2Sync('secret', 'salt', 20000, 8, 'sha256');
console.log('key');

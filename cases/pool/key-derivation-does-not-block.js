/*---
claim: pbkdf2 returns at once, and its callback follows the ticks.
rule: io-calls-back-when-done
source: Node docs, UV_THREADPOOL_SIZE and Threadpool usage
level: documented
link:
  - https://nodejs.org/api/crypto.html#cryptopbkdf2password-salt-iterations-keylen-digest-callback
  - https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick, crypto]
expect: [script, tick, key]
forbid: [key, script, tick]
---*/
const crypto = require('crypto');

crypto.pbkdf2('secret', 'salt', 1, 8, 'sha256', () => console.log('key'));
process.nextTick(() => console.log('tick'));
console.log('script');

/*---
claim: A key derivation runs in the pool, so the script and its tick go on first.
rule: io-calls-back-when-done
source: Article "¿Cómo funciona Node.js detrás de escena?"
level: documented
link:
  - https://nodejs.org/api/crypto.html#cryptopbkdf2password-salt-iterations-keylen-digest-callback
  - https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick, crypto]
expect: [script, tick, key]
forbid: [key, script, tick]
---*/
const crypto = require('crypto');
crypto.pbkdf2('secret', 'salt', 1000, 8, 'sha256', () => console.log('key'));
process.nextTick(() => console.log('tick'));
console.log('script');

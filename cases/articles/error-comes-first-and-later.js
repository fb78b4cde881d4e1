/*---
claim: A missing file is reported once, asynchronously, as the first argument of the callback.
rule: io-calls-back-when-done
source: Article "Колбеки и event loop"
level: documented
link:
  - https://nodejs.org/api/fs.html#callback-api
  - https://nodejs.org/api/errors.html#common-system-errors
features: [fs]
expect: [script, ENOENT undefined]
forbid: [ENOENT undefined, script]
---*/
const fs = require('fs');

fs.readFile(`${__filename}.missing`, 'utf8', (error, data) => console.log(error.code, typeof data));
console.log('script');

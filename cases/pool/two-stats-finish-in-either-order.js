/*---
claim: Two stats started together may call back in either order, each exactly once.
rule: io-calls-back-when-done
source: Node docs, UV_THREADPOOL_SIZE and Threadpool usage
level: documented
link: https://nodejs.org/api/fs.html#ordering-of-callback-and-promise-based-operations
features: [fs]
expect: [[a, b], [b, a]]
forbid: [a]
---*/
const fs = require('fs');

fs.stat(__filename, () => console.log('a'));
fs.stat(__filename, () => console.log('b'));

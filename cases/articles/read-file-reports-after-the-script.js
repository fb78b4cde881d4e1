/*---
claim: The callback of readFile runs after the statement that follows the call.
rule: io-calls-back-when-done
source: Article "Guía visual del bucle de eventos de Node.js"
level: documented
link: https://nodejs.org/api/fs.html#callback-api
features: [fs]
expect: [before, after, file]
forbid: [before, file, after]
---*/
const fs = require('fs');

console.log('before');
fs.readFile(__filename, () => console.log('file'));
console.log('after');

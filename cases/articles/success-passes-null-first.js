/*---
claim: A successful read calls back once, with null and then the data.
rule: script-runs-to-completion
source: Article "Колбеки и event loop"
level: observed
features: [fs]
expect: [null string]
forbid: [null string, null string]
---*/
const fs = require('fs');

fs.readFile(__filename, 'utf8', (error, data) => console.log(String(error), typeof data));

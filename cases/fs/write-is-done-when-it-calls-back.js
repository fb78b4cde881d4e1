/*---
claim: A read started from the callback of a write, and of an append, sees their bytes.
rule: io-calls-back-when-done
source: Node docs, File system
level: documented
link: https://nodejs.org/api/fs.html#ordering-of-callback-and-promise-based-operations
features: [fs]
expect: [one two]
forbid: [one]
---*/
const fs = require('fs');

const folder = fs.mkdtempSync('/tmp/loop-case-');
const file = `${folder}/note`;
fs.writeFile(file, 'one', () => fs.appendFile(file, ' two', () => {
  console.log(fs.readFileSync(file, 'utf8'));
  fs.unlinkSync(file);
  fs.rmdirSync(folder);
}));

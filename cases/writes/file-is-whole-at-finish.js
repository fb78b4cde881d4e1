/*---
claim: When a file's write stream emits finish, the file holds every chunk, in order.
rule: write-reports-its-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#event-finish
features: [process-events, fs, streams]
expect: [abc]
forbid: [empty]
---*/
const fs = require('fs');

const folder = fs.mkdtempSync('/tmp/loop-case-');
const path = `${folder}/note`;
const file = fs.createWriteStream(path);
for (const chunk of ['a', 'b', 'c']) file.write(chunk);
file.end().on('finish', () => console.log(fs.readFileSync(path, 'utf8') || 'empty'));
process.on('exit', () => {
  fs.unlinkSync(path);
  fs.rmdirSync(folder);
});

/*---
claim: A file's write stream emits open and ready, calls its write back, then emits finish and
  close.
rule: write-stream-uses-the-pool
source: Node, lib/internal/fs/streams.js
level: observed
features: [process-events, fs, streams]
expect: [open, ready, written, finish, close]
forbid: [open, ready, written, close, finish]
---*/
const fs = require('fs');

const folder = fs.mkdtempSync('/tmp/loop-case-');
const path = `${folder}/note`;
const file = fs.createWriteStream(path);
for (const name of ['open', 'ready', 'finish', 'close']) file.on(name, () => console.log(name));
file.write('a', () => console.log('written'));
file.end();
process.on('exit', () => {
  fs.unlinkSync(path);
  fs.rmdirSync(folder);
});

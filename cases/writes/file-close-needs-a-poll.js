/*---
claim: A file's write stream closes in a later poll than it finishes.
rule: write-stream-uses-the-pool
source: Node, lib/internal/fs/streams.js
level: observed
features: [immediate, process-events, fs, streams]
expect: [finish, immediate, close]
forbid: [finish, close, immediate]
---*/
const fs = require('fs');

const folder = fs.mkdtempSync('/tmp/loop-case-');
const path = `${folder}/note`;
const file = fs.createWriteStream(path);
for (const name of ['finish', 'close']) file.on(name, () => console.log(name));
file.on('finish', () => setImmediate(() => console.log('immediate'))).end('a');
process.on('exit', () => {
  fs.unlinkSync(path);
  fs.rmdirSync(folder);
});

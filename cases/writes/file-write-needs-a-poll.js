/*---
claim: A write to an open file stream calls back in a later poll, after an immediate.
rule: write-stream-uses-the-pool
source: Node, lib/internal/fs/streams.js
level: observed
features: [immediate, next-tick, process-events, fs, streams]
expect: [immediate, written]
forbid: [written, immediate]
---*/
const fs = require('fs');

const folder = fs.mkdtempSync('/tmp/loop-case-');
const path = `${folder}/note`;
const file = fs.createWriteStream(path).on('open', () => {
  process.nextTick(() => {
    file.write('a', () => console.log('written'));
    file.end();
    setImmediate(() => console.log('immediate'));
  });
});
process.on('exit', () => {
  fs.unlinkSync(path);
  fs.rmdirSync(folder);
});

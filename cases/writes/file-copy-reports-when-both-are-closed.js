/*---
claim: A pipeline into a file reports after the file has been closed.
rule: write-stream-uses-the-pool
source: Node, lib/internal/streams/pipeline.js
level: observed
features: [process-events, fs, streams]
expect: [close, done text]
forbid: [done text]
---*/
const fs = require('fs');
const { Readable, pipeline } = require('stream');

const folder = fs.mkdtempSync('/tmp/loop-case-');
const path = `${folder}/note`;
const source = new Readable({ read() {} });
const file = fs.createWriteStream(path).on('close', () => console.log('close'));
pipeline(source, file, () => console.log('done', fs.readFileSync(path, 'utf8')));
source.push('text');
source.push(null);
process.on('exit', () => {
  fs.unlinkSync(path);
  fs.rmdirSync(folder);
});

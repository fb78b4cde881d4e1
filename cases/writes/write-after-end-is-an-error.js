/*---
claim: A write after end does not throw; it fails the stream, which then never finishes.
rule: write-errors-are-ticks
source: Node, lib/internal/streams/writable.js
level: observed
features: [immediate, streams]
expect: [returned, ERR_STREAM_WRITE_AFTER_END]
forbid: [returned, finish]
---*/
const { Writable } = require('stream');

const sink = new Writable({ write: (chunk, encoding, done) => setImmediate(done) });
sink.on('error', (error) => console.log(error.code)).on('finish', () => console.log('finish'));
sink.end('a');
sink.write('b');
console.log('returned');

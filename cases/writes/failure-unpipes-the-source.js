/*---
claim: When a write fails, the source is unpiped and keeps its later chunks.
rule: write-reports-its-outcome
source: Node, lib/internal/streams/readable.js
level: observed
features: [immediate, streams]
expect: [write a, left b]
forbid: [write a, left null]
---*/
const { Readable, Writable } = require('stream');

const source = new Readable({ objectMode: true, read() {} });
const sink = new Writable({
  objectMode: true,
  write(chunk, encoding, done) {
    console.log('write', chunk);
    done(new Error('full'));
  },
});
sink.on('error', () => {
  setImmediate(() => {
    source.push('b');
    setImmediate(() => console.log('left', source.read()));
  });
});
source.pipe(sink);
source.push('a');

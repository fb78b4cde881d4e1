/*---
claim: A full destination pauses its source until it has drained.
rule: stream-events-are-ticks
source: Node, lib/net.js and lib/internal/streams
level: observed
features: [immediate, streams]
expect: [read a, done a, read b, done b]
forbid: [read a, read b, done a, done b]
---*/
const { Readable, Writable } = require('stream');

const source = new Readable({ objectMode: true, read() {} });
const sink = new Writable({
  objectMode: true,
  highWaterMark: 1,
  write: (chunk, encoding, done) => setImmediate(() => done(console.log(`done ${chunk}`))),
});
source.on('data', (chunk) => console.log(`read ${chunk}`)).pipe(sink);
source.push('a');
source.push('b');

/*---
claim: With no error listener a failed write is fatal, even though its callback got the error.
rule: write-errors-are-ticks
source: Node, lib/internal/streams/destroy.js
level: observed
features: [immediate, streams]
expect: [callback full, <exit 1>]
forbid: [callback full]
---*/
const { Writable } = require('stream');

const sink = new Writable({
  write: (chunk, encoding, done) => setImmediate(done, new Error('full')),
});
sink.write('a', (error) => console.log('callback', error.message));

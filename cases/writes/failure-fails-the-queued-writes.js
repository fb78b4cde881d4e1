/*---
claim: When a write fails, those queued behind it are not tried, and each calls back with that
  error.
rule: write-errors-are-ticks
source: Node, lib/internal/streams/writable.js
level: observed
features: [immediate, streams]
expect: [write a, a full, b full, error]
forbid: [write a, a full, error]
---*/
const { Writable } = require('stream');

const sink = new Writable({
  write(chunk, encoding, done) {
    console.log(`write ${chunk}`);
    setImmediate(done, new Error('full'));
  },
});
sink.once('error', () => console.log('error')).on('error', () => {});
for (const chunk of ['a', 'b']) sink.write(chunk, (error) => console.log(chunk, error.message));

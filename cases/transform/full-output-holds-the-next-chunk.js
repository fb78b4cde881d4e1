/*---
claim: A transform whose output is full takes no further chunk until it is read.
rule: transform-is-synchronous
source: Node, lib/internal/streams/transform.js
level: observed
features: [immediate, streams]
expect: [transform a, reading, transform b]
forbid: [transform a, transform b, reading]
---*/
const { Transform } = require('stream');

const copy = new Transform({
  objectMode: true,
  highWaterMark: 1,
  transform(chunk, encoding, done) {
    console.log('transform', chunk);
    done(null, chunk);
  },
});
copy.write('a');
copy.write('b');
setImmediate(() => {
  console.log('reading');
  copy.resume();
});

/*---
claim: A transform gets the next chunk only when it has called back for the one before.
rule: transform-takes-turns
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#transform_transformchunk-encoding-callback
features: [immediate, streams]
expect: [start a, done a, start b, done b]
forbid: [start a, start b, done a, done b]
---*/
const { Transform } = require('stream');

const copy = new Transform({
  transform(chunk, encoding, done) {
    console.log(`start ${chunk}`);
    setImmediate(() => {
      console.log(`done ${chunk}`);
      done();
    });
  },
});
copy.resume().write('a');
copy.end('b');

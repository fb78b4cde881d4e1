/*---
claim: What a slow flush pushes comes out after the other chunks and before end.
rule: transform-takes-turns
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#transform_flushcallback
features: [immediate, streams]
expect: [a, tail, end]
forbid: [a, end]
---*/
const { Transform } = require('stream');

const copy = new Transform({
  objectMode: true,
  transform: (chunk, encoding, done) => done(null, chunk),
  flush: (done) => setImmediate(done, null, 'tail'),
});
copy.on('data', (chunk) => console.log(chunk)).on('end', () => console.log('end'));
copy.end('a');

/*---
claim: An idle transform handles a chunk before write returns, and calls the writer back later.
rule: transform-is-synchronous
source: Node, lib/internal/streams/transform.js
level: observed
features: [immediate, streams]
expect: [transform, returned, written]
forbid: [returned, transform, written]
---*/
const { Transform } = require('stream');

const copy = new Transform({
  transform(chunk, encoding, done) {
    console.log('transform');
    done();
  },
});
copy.resume();
setImmediate(() => {
  copy.write('a', () => console.log('written'));
  console.log('returned');
});

/*---
claim: In a flowing chain each chunk reaches the last stage before the first stage takes the next.
rule: transform-is-synchronous
source: Node, lib/internal/streams/readable.js
level: observed
features: [immediate, streams]
expect: [first a, second a, first b, second b]
forbid: [first a, first b, second a, second b]
---*/
const { Transform } = require('stream');

const stage = (name) =>
  new Transform({
    transform(chunk, encoding, done) {
      console.log(`${name} ${chunk}`);
      done(null, chunk);
    },
  });
const first = stage('first');
first.pipe(stage('second')).resume();
setImmediate(() => {
  first.write('a');
  first.write('b');
});

/*---
claim: A transform's finish waits for its flush, and follows its end.
rule: transform-is-synchronous
source: Node, lib/internal/streams/transform.js
level: observed
features: [immediate, streams]
expect: [flushed, end, finish]
forbid: [flushed, finish, end]
---*/
const { Transform } = require('stream');

const copy = new Transform({
  flush(done) {
    setImmediate(() => {
      console.log('flushed');
      done();
    });
  },
});
for (const name of ['finish', 'end']) copy.on(name, () => console.log(name));
copy.resume().end();

/*---
claim: A pipeline reports only when the sink has been closed, however long that takes.
rule: pipeline-waits-for-close
source: Node, lib/internal/streams/pipeline.js
level: observed
features: [immediate, streams]
expect: [finish, destroyed, close, done]
forbid: [finish, done, destroyed, close]
---*/
const { Readable, Writable, pipeline } = require('stream');

const source = new Readable({ read() {} });
const sink = new Writable({
  autoDestroy: true,
  destroy(error, done) {
    setImmediate(() => {
      console.log('destroyed');
      done(error);
    });
  },
});
for (const name of ['finish', 'close']) sink.on(name, () => console.log(name));
pipeline(source, sink, () => console.log('done'));
source.push(null);

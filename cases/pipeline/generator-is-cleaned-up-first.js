/*---
claim: When the sink fails, a generator that is the source runs its finally block before the
  rejection.
rule: pipeline-waits-for-close
source: Node, lib/internal/streams/pipeline.js
level: observed
features: [immediate, promises, async-await, streams, stream-promises]
expect: [finally, full]
forbid: [full]
---*/
const { Writable } = require('stream');
const { pipeline } = require('stream/promises');

async function* source() {
  try {
    for (;;) yield 'a';
  } finally {
    console.log('finally');
  }
}
const sink = new Writable({
  highWaterMark: 1,
  write: (chunk, encoding, done) => setImmediate(done, new Error('full')),
});
pipeline(source, sink).catch((error) => console.log(error.message));

/*---
claim: The callback of a pipeline comes when the sink has completed its last write.
rule: pipeline-reports-the-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#streampipelinestreams-callback
features: [immediate, streams]
expect: [written a, written b, done]
forbid: [done, written a, written b]
---*/
const { Readable, Writable, pipeline } = require('stream');

const source = new Readable({ objectMode: true, read() {} });
const sink = new Writable({
  objectMode: true,
  write(chunk, encoding, done) {
    setImmediate(() => {
      console.log('written', chunk);
      done();
    });
  },
});
pipeline(source, sink, () => console.log('done'));
for (const chunk of ['a', 'b', null]) source.push(chunk);

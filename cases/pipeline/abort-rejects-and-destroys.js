/*---
claim: Aborting a pipeline rejects its promise with an AbortError and destroys its streams.
rule: pipeline-reports-the-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#streampipelinestreams-options
features: [promises, abort, streams, stream-promises]
expect: [AbortError true true]
forbid: []
---*/
const { Readable, Writable } = require('stream');
const { pipeline } = require('stream/promises');

const controller = new AbortController();
const source = new Readable({ read() {} });
const sink = new Writable({ write: (chunk, encoding, done) => done() });
pipeline(source, sink, { signal: controller.signal }).catch((error) => {
  console.log(error.name, source.destroyed, sink.destroyed);
});
controller.abort();

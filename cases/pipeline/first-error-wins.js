/*---
claim: When two streams of a pipeline fail, the callback runs once, with the first error.
rule: pipeline-waits-for-close
source: Node, lib/internal/streams/pipeline.js
level: observed
features: [streams]
expect: [first]
forbid: [second]
---*/
const { Readable, Writable, pipeline } = require('stream');

const source = new Readable({ read() {} });
const sink = new Writable({ write: (chunk, encoding, done) => done() });
pipeline(source, sink, (error) => console.log(error.message));
source.destroy(new Error('first'));
sink.destroy(new Error('second'));

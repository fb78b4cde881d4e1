/*---
claim: A stream in the middle that is destroyed with no error fails the pipeline as a premature
  close.
rule: pipeline-waits-for-close
source: Node, lib/internal/streams/pipeline.js
level: observed
features: [streams]
expect: [ERR_STREAM_PREMATURE_CLOSE]
forbid: [undefined]
---*/
const { PassThrough, Readable, Writable, pipeline } = require('stream');

const middle = new PassThrough();
const sink = new Writable({ write: (chunk, encoding, done) => done() });
pipeline(new Readable({ read() {} }), middle, sink, (error) => console.log(error && error.code));
middle.destroy();

/*---
claim: When a write fails, a pipeline destroys the source and reports that error.
rule: pipeline-reports-the-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#streampipelinestreams-callback
features: [process-events, streams]
expect: [full, source destroyed true]
forbid: [full, source destroyed false]
---*/
const { Readable, Writable, pipeline } = require('stream');

const source = new Readable({ read() {} });
const sink = new Writable({ write: (chunk, encoding, done) => done(new Error('full')) });
pipeline(source, sink, (error) => console.log(error.message));
source.push('a');
process.on('exit', () => console.log('source destroyed', source.destroyed));

/*---
claim: When the source fails, a pipeline destroys the sink and reports the error once.
rule: pipeline-reports-the-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#streampipelinestreams-callback
features: [process-events, streams]
expect: [broken, sink destroyed true]
forbid: [broken, sink destroyed false]
---*/
const { Readable, Writable, pipeline } = require('stream');

const source = new Readable({ read() {} });
const sink = new Writable({ write: (chunk, encoding, done) => done() });
pipeline(source, sink, (error) => console.log(error.message));
source.destroy(new Error('broken'));
process.on('exit', () => console.log('sink destroyed', sink.destroyed));

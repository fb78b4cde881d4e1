/*---
claim: A write to a destroyed stream fails through its callback, with no error event.
rule: write-reports-its-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#writabledestroyerror
features: [streams]
expect: [ERR_STREAM_DESTROYED]
forbid: [error event, ERR_STREAM_DESTROYED]
---*/
const { Writable } = require('stream');

const sink = new Writable({ write: (chunk, encoding, done) => done() });
sink.on('error', () => console.log('error event'));
sink.destroy();
sink.write('a', (error) => console.log(error && error.code));

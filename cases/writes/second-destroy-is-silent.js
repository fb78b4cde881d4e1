/*---
claim: Of two errors that a stream is destroyed with, only the first is emitted.
rule: write-reports-its-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#writabledestroyerror
features: [streams]
expect: [first]
forbid: [first, second]
---*/
const { Writable } = require('stream');

const sink = new Writable().on('error', (error) => console.log(error.message));
sink.destroy(new Error('first'));
sink.destroy(new Error('second'));

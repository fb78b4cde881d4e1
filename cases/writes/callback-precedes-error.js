/*---
claim: A write that fails calls back later with the error, and before the error event.
rule: write-reports-its-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#writablewritechunk-encoding-callback
features: [streams]
expect: [returned, callback full, error full]
forbid: [returned, error full, callback full]
---*/
const { Writable } = require('stream');

const sink = new Writable({ write: (chunk, encoding, done) => done(new Error('full')) });
sink.on('error', (error) => console.log('error', error.message));
sink.write('a', (error) => console.log('callback', error.message));
console.log('returned');

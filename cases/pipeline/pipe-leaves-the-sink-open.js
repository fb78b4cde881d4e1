/*---
claim: When the source of a plain pipe fails, the sink is neither ended nor destroyed.
rule: pipeline-reports-the-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#readablepipedestination-options
features: [streams]
expect: [source error]
forbid: [source error, finish, close]
---*/
const { Readable, Writable } = require('stream');

const source = new Readable({ read() {} });
const sink = new Writable({ write: (chunk, encoding, done) => done() });
for (const name of ['finish', 'close']) sink.on(name, () => console.log(name));
source.on('error', () => console.log('source error')).pipe(sink);
source.destroy(new Error('broken'));

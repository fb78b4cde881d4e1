/*---
claim: A sink whose last piped write fails late emits error and close, and never finish.
rule: write-reports-its-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#event-error
features: [immediate, streams]
expect: [error, close]
forbid: [finish, error, close]
---*/
const { Readable, Writable } = require('stream');

const sink = new Writable({
  autoDestroy: true,
  write: (chunk, encoding, done) => setImmediate(done, new Error('full')),
});
for (const name of ['finish', 'error', 'close']) sink.on(name, () => console.log(name));
const source = new Readable({ read() {} });
source.pipe(sink);
source.push('a');
source.push(null);

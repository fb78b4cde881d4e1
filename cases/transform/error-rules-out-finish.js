/*---
claim: A transform that fails emits error and close, and neither finish nor end.
rule: transform-takes-turns
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#event-finish_1
features: [immediate, streams]
expect: [error, close]
forbid: [finish, error, close]
---*/
const { Transform } = require('stream');

const copy = new Transform({
  autoDestroy: true,
  transform: (chunk, encoding, done) => setImmediate(done, new Error('bad chunk')),
});
for (const name of ['finish', 'end', 'error', 'close']) copy.on(name, () => console.log(name));
copy.resume().end('a');

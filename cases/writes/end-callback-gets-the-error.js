/*---
claim: When a pending write fails, the callback of end gets the error, before the error event.
rule: write-errors-are-ticks
source: Node, lib/internal/streams/writable.js
level: observed
features: [immediate, streams]
expect: [end callback full, error]
forbid: [error]
---*/
const { Writable } = require('stream');

const sink = new Writable({
  write: (chunk, encoding, done) => setImmediate(done, new Error('full')),
});
sink.on('error', () => console.log('error'));
sink.end('a', (error) => console.log('end callback', error && error.message));

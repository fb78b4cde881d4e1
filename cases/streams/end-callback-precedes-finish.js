/*---
claim: The callback of end() runs before the finish listeners.
rule: listeners-run-synchronously
source: Node docs, Stream
level: observed
features: [streams]
expect: [callback, finish]
forbid: [finish, callback]
---*/
const { Writable } = require('stream');

const sink = new Writable({ write: (chunk, encoding, done) => done() });
sink.on('finish', () => console.log('finish'));
sink.end('x', () => console.log('callback'));

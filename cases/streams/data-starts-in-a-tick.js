/*---
claim: Data already pushed starts to flow in a tick after the listener is added.
rule: stream-events-are-ticks
source: Node, lib/net.js and lib/internal/streams
level: observed
features: [promises, streams]
expect: [script, data, promise]
forbid: [data, script, promise]
---*/
const { Readable } = require('stream');

const source = new Readable({ read() {} });
source.push('x');
Promise.resolve().then(() => console.log('promise'));
source.on('data', () => console.log('data'));
console.log('script');

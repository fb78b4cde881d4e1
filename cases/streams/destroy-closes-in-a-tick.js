/*---
claim: A plain stream reports its close from a tick, not from the close phase.
rule: stream-events-are-ticks
source: Node, lib/net.js and lib/internal/streams
level: observed
features: [immediate, promises, streams]
expect: [script, close, promise, immediate]
forbid: [script, promise, immediate, close]
---*/
const { Readable } = require('stream');

setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
new Readable().on('close', () => console.log('close')).destroy();
console.log('script');

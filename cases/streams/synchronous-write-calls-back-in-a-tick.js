/*---
claim: The callback of a write that completes at once is deferred to a tick.
rule: stream-events-are-ticks
source: Node, lib/net.js and lib/internal/streams
level: observed
features: [promises, streams]
expect: [written, returned, callback, promise]
forbid: [written, callback, returned, promise]
---*/
const { Writable } = require('stream');

const sink = new Writable({
  write(chunk, encoding, done) {
    console.log('written');
    done();
  },
});
Promise.resolve().then(() => console.log('promise'));
sink.write('x', () => console.log('callback'));
console.log('returned');

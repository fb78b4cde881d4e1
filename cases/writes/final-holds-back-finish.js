/*---
claim: finish waits until the final hook has called back.
rule: write-reports-its-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#writable_finalcallback
features: [immediate, streams]
expect: [final done, finish]
forbid: [finish, final done]
---*/
const { Writable } = require('stream');

const sink = new Writable({
  final(done) {
    setImmediate(() => {
      console.log('final done');
      done();
    });
  },
});
sink.on('finish', () => console.log('finish')).end();

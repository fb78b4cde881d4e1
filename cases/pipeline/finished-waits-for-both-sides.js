/*---
claim: finished on a duplex stream waits for the readable side after the writable one is done.
rule: pipeline-reports-the-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#streamfinishedstream-options-callback
features: [immediate, streams]
expect: [finish, ending, finished]
forbid: [finished, finish, ending]
---*/
const { Duplex, finished } = require('stream');

const duplex = new Duplex({ read() {}, write: (chunk, encoding, done) => done() });
finished(duplex, () => console.log('finished'));
duplex.on('finish', () => {
  console.log('finish');
  setImmediate(() => {
    console.log('ending');
    duplex.push(null);
  });
});
duplex.resume().end();

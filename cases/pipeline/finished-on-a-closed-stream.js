/*---
claim: finished on a stream that has already closed calls back in a tick.
rule: pipeline-waits-for-close
source: Node, lib/internal/streams/end-of-stream.js
level: observed
features: [immediate, promises, streams]
expect: [returned, finished, promise]
forbid: [finished, returned, promise]
---*/
const { Writable, finished } = require('stream');

const sink = new Writable({ autoDestroy: true }).on('close', () => {
  setImmediate(() => {
    Promise.resolve().then(() => console.log('promise'));
    finished(sink, () => console.log('finished'));
    console.log('returned');
  });
});
sink.end();

/*---
claim: finished reports a stream that is destroyed before its end.
rule: pipeline-reports-the-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#streamfinishedstream-options-callback
features: [streams]
expect: [finished]
forbid: []
---*/
const { Readable, finished } = require('stream');

const source = new Readable({ read() {} });
finished(source, () => console.log('finished'));
source.destroy();

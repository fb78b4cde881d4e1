/*---
claim: finished on a readable stream that will close waits for close, and not only for end.
rule: pipeline-waits-for-close
source: Node, lib/internal/streams/end-of-stream.js
level: observed
features: [streams]
expect: [end, close, finished]
forbid: [end, finished, close]
---*/
const { Readable, finished } = require('stream');

const source = new Readable({ read() {}, autoDestroy: true });
for (const name of ['end', 'close']) source.on(name, () => console.log(name));
finished(source, () => console.log('finished'));
source.resume().push(null);

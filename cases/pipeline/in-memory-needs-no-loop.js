/*---
claim: A pipeline of streams that answer at once completes by ticks, ahead of a promise.
rule: pipeline-waits-for-close
source: Node, lib/internal/streams/pipeline.js
level: observed
features: [promises, streams]
expect: [done, promise]
forbid: [promise, done]
---*/
const { PassThrough, Readable, Writable, pipeline } = require('stream');

const source = new Readable({ read() {} });
const sink = new Writable({ write: (chunk, encoding, done) => done() });
Promise.resolve().then(() => console.log('promise'));
pipeline(source, new PassThrough(), sink, () => console.log('done'));
source.push('a');
source.push(null);

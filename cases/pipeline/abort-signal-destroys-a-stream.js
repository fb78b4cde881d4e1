/*---
claim: Aborting a signal that was added to a stream gives it an AbortError and then close.
rule: pipeline-reports-the-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#streamaddabortsignalsignal-stream
features: [abort, streams, stream-abort]
expect: [AbortError, close]
forbid: [close]
---*/
const { Readable, addAbortSignal } = require('stream');

const controller = new AbortController();
const source = addAbortSignal(controller.signal, new Readable({ read() {} }));
source.on('error', (error) => console.log(error.name)).on('close', () => console.log('close'));
controller.abort();

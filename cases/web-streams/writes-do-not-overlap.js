/*---
claim: A sink gets the next chunk, and then its close, only when its last write has settled.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#writable-stream-default-controller-advance-queue-if-needed
features: [immediate, promises, async-await, web-streams]
expect: [start a, done a, start b, done b, close]
forbid: [start a, start b, close, done a, done b]
---*/
const writer = new WritableStream({
  async write(chunk) {
    console.log('start', chunk);
    await new Promise(setImmediate);
    console.log('done', chunk);
  },
  close: () => console.log('close'),
}).getWriter();
writer.write('a');
writer.write('b');
writer.close();

/*---
claim: An abort reaches the sink after the write in flight, and the queued chunk never does.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#writable-stream-start-erroring
features: [immediate, promises, async-await, web-streams]
expect: [start a, done a, abort]
forbid: [start a, abort, done a]
---*/
const writer = new WritableStream({
  async write(chunk) {
    console.log('start', chunk);
    await new Promise(setImmediate);
    writer.abort();
    await new Promise(setImmediate);
    console.log('done', chunk);
  },
  abort: () => console.log('abort'),
}).getWriter();
for (const chunk of ['a', 'b']) writer.write(chunk).catch(() => {});

/*---
claim: A writer whose queue is full is ready again only when the sink has taken the chunk.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#writable-stream-update-backpressure
features: [immediate, promises, async-await, web-streams]
expect: [taken, ready]
forbid: [ready, taken]
---*/
const writer = new WritableStream({
  async write() {
    await new Promise(setImmediate);
    console.log('taken');
  },
}).getWriter();
writer.write('a');
writer.ready.then(() => console.log('ready'));

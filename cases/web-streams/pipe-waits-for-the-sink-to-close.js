/*---
claim: pipeTo is fulfilled only when the sink's close has settled.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#readable-stream-pipe-to
features: [immediate, promises, async-await, web-streams]
expect: [closed, piped]
forbid: [piped, closed]
---*/
const sink = new WritableStream({
  async close() {
    await new Promise(setImmediate);
    console.log('closed');
  },
});
const source = new ReadableStream({ start: (controller) => controller.close() });
source.pipeTo(sink).then(() => console.log('piped'));

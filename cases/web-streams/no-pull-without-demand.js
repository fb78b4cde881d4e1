/*---
claim: With a high-water mark of zero, a source is pulled only when there is a read.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#readable-stream-default-controller-should-call-pull
features: [immediate, web-streams]
expect: [reading, pull]
forbid: [pull, reading, pull]
---*/
const stream = new ReadableStream({ pull: () => console.log('pull') }, { highWaterMark: 0 });
setImmediate(() => {
  console.log('reading');
  stream.getReader().read();
});

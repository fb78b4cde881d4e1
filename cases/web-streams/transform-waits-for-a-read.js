/*---
claim: A TransformStream starts with backpressure, so a chunk is transformed only when there is a
  read.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#transform-stream-default-sink-write-algorithm
features: [immediate, web-streams]
expect: [reading, transform]
forbid: [transform, reading]
---*/
const { readable, writable } = new TransformStream({ transform: () => console.log('transform') });
writable.getWriter().write('a');
setImmediate(() => {
  console.log('reading');
  readable.getReader().read();
});

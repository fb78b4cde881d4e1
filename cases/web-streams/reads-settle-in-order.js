/*---
claim: Reads that wait together get the chunks in the order in which they were made.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#readable-stream-fulfill-read-request
features: [immediate, promises, web-streams]
expect: [first a, second b]
forbid: [second a, first b]
---*/
let source;
const reader = new ReadableStream({ start: (controller) => (source = controller) }).getReader();
reader.read().then(({ value }) => console.log('first', value));
reader.read().then(({ value }) => console.log('second', value));
setImmediate(() => {
  source.enqueue('a');
  source.enqueue('b');
});

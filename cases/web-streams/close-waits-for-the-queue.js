/*---
claim: A reader's closed promise settles only when the queued chunks have been read.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#readable-stream-default-controller-close
features: [immediate, promises, web-streams]
expect: [reading, closed]
forbid: [closed, reading]
---*/
const reader = new ReadableStream({
  start(controller) {
    controller.enqueue('a');
    controller.close();
  },
}).getReader();
reader.closed.then(() => console.log('closed'));
setImmediate(() => {
  console.log('reading');
  reader.read();
});

/*---
claim: A pipe between web streams that answer at once is done before the first immediate.
rule: web-streams-take-microtasks
source: Node, lib/internal/webstreams/readablestream.js
level: observed
features: [immediate, promises, web-streams]
expect: [a, piped, immediate]
forbid: [immediate, a, piped]
---*/
setImmediate(() => console.log('immediate'));
new ReadableStream({
  start(controller) {
    controller.enqueue('a');
    controller.close();
  },
})
  .pipeTo(new WritableStream({ write: (chunk) => console.log(chunk) }))
  .then(() => console.log('piped'));

/*---
claim: A read of a chunk that is already queued is fulfilled at once, ahead of a later promise.
rule: web-streams-take-microtasks
source: Node, lib/internal/webstreams/readablestream.js
level: observed
features: [immediate, promises, web-streams]
expect: [read, promise]
forbid: [promise, read]
---*/
const reader = new ReadableStream({ start: (controller) => controller.enqueue('a') }).getReader();
setImmediate(() => {
  reader.read().then(() => console.log('read'));
  Promise.resolve().then(() => console.log('promise'));
});

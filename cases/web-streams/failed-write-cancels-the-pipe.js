/*---
claim: When a write fails, pipeTo cancels its source with that error before it rejects.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#readable-stream-pipe-to
features: [promises, web-streams]
expect: [cancel full, rejected full]
forbid: [rejected full]
---*/
new ReadableStream({
  start: (controller) => controller.enqueue('a'),
  cancel: (reason) => console.log('cancel', reason.message),
})
  .pipeTo(new WritableStream({ write: () => Promise.reject(new Error('full')) }))
  .catch((error) => console.log('rejected', error.message));

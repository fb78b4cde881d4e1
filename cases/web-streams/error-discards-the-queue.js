/*---
claim: An error overtakes the chunks that are queued, so the next read is rejected.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#readable-stream-default-controller-error
features: [promises, web-streams]
expect: [broken]
forbid: [a]
---*/
const stream = new ReadableStream({
  start(controller) {
    controller.enqueue('a');
    controller.error(new Error('broken'));
  },
});
stream.getReader().read().then(
  ({ value }) => console.log(value),
  (error) => console.log(error.message),
);

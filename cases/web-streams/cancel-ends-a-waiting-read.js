/*---
claim: Cancelling ends a waiting read at once, and settles only when the source has cleaned up.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#readable-stream-cancel
features: [immediate, promises, async-await, web-streams]
expect: [read done true, cleaned up, cancelled]
forbid: [read done true, cancelled, cleaned up]
---*/
const reader = new ReadableStream({
  async cancel() {
    await new Promise(setImmediate);
    console.log('cleaned up');
  },
}).getReader();
reader.read().then(({ done }) => console.log('read done', done));
reader.cancel().then(() => console.log('cancelled'));

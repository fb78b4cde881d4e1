/*---
claim: A source is not pulled until the promise of its start has settled.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#set-up-readable-stream-default-controller
features: [immediate, promises, async-await, web-streams]
expect: [started, pull]
forbid: [pull, started]
---*/
new ReadableStream({
  async start() {
    await new Promise(setImmediate);
    console.log('started');
  },
  pull: () => console.log('pull'),
});

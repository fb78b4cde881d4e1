/*---
claim: A source is not pulled again until the promise of its last pull has settled.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#readable-stream-default-controller-call-pull-if-needed
features: [immediate, promises, async-await, web-streams]
expect: [pull 1, done 1, pull 2, done 2]
forbid: [pull 1, pull 2, done 1, done 2]
---*/
let pulls = 0;
const source = {
  async pull(controller) {
    const number = ++pulls;
    console.log('pull', number);
    controller.enqueue(number);
    await new Promise(setImmediate);
    console.log('done', number);
  },
};
new ReadableStream(source, { highWaterMark: 2 });

/*---
claim: Leaving a for await loop cancels the source before the code after the loop runs.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#rs-asynciterator-prototype-return
features: [async-await, for-await, web-streams]
expect: [a, cancel, after]
forbid: [a, after]
---*/
const stream = new ReadableStream({
  start: (controller) => controller.enqueue('a'),
  cancel: () => console.log('cancel'),
});
(async () => {
  for await (const chunk of stream) {
    console.log(chunk);
    break;
  }
  console.log('after');
})();

/*---
claim: The source of a tee is cancelled only when both branches have been.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#rs-tee
features: [immediate, web-streams]
expect: [second branch, cancel]
forbid: [cancel, second branch]
---*/
const [first, second] = new ReadableStream({ cancel: () => console.log('cancel') }).tee();
first.cancel();
setImmediate(() => {
  console.log('second branch');
  second.cancel();
});

/*---
claim: A source's start runs inside the constructor, and its first pull only after the script.
rule: web-streams-follow-the-standard
source: Streams Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/webstreams.html#overview
  - https://streams.spec.whatwg.org/#set-up-readable-stream-default-controller
features: [web-streams]
expect: [start, constructed, pull]
forbid: [start, pull, constructed]
---*/
new ReadableStream({ start: () => console.log('start'), pull: () => console.log('pull') });
console.log('constructed');

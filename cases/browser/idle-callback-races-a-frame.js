/*---
claim: An idle period may come before or after the next frame.
rule: idle-callbacks-wait-for-ready-tasks
source: requestIdleCallback, processing
level: spec
link:
  - https://w3c.github.io/requestidlecallback/#processing
  - https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
profile: browser
features: [animation-frame, idle-callback]
expect:
  - [script, frame, idle]
  - [script, idle, frame]
forbid: [idle, script, frame]
---*/
requestAnimationFrame(() => console.log('frame'));
requestIdleCallback(() => console.log('idle'));
console.log('script');

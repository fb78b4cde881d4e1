/*---
claim: Idle callbacks run in order with microtasks between, and a nested request goes last.
rule: idle-callbacks-wait-for-ready-tasks
source: requestIdleCallback, processing
level: spec
link:
  - https://w3c.github.io/requestidlecallback/#processing
  - https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
profile: browser
features: [queue-microtask, idle-callback]
expect: [first, microtask, second, nested]
forbid: [first, microtask, nested, second]
---*/
requestIdleCallback(() => {
  console.log('first');
  requestIdleCallback(() => console.log('nested'));
  queueMicrotask(() => console.log('microtask'));
});
requestIdleCallback(() => console.log('second'));

/*---
claim: queueMicrotask callbacks run in the order queued.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
  - https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
features: [queue-microtask]
expect: [a, b, c]
forbid: [c, b, a]
---*/
queueMicrotask(() => console.log('a'));
queueMicrotask(() => console.log('b'));
queueMicrotask(() => console.log('c'));

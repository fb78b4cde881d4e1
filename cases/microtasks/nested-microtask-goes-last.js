/*---
claim: A microtask queued by a microtask goes behind those already waiting.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
  - https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
features: [queue-microtask]
expect: [a, b, nested]
forbid: [a, nested, b]
---*/
queueMicrotask(() => {
  console.log('a');
  queueMicrotask(() => console.log('nested'));
});
queueMicrotask(() => console.log('b'));

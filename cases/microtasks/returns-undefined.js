/*---
claim: queueMicrotask returns nothing that could be awaited or cleared.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
features: [queue-microtask]
expect: [undefined, microtask]
forbid: [object, microtask]
---*/
console.log(typeof queueMicrotask(() => console.log('microtask')));

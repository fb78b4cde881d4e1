/*---
claim: queueMicrotask never calls its callback synchronously.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
features: [queue-microtask]
expect: [script, microtask]
forbid: [microtask, script]
---*/
queueMicrotask(() => console.log('microtask'));
console.log('script');

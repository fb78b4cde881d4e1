/*---
claim: Queueing one function twice runs it twice.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
features: [queue-microtask]
expect: [run, run]
forbid: [run]
---*/
const run = () => console.log('run');
queueMicrotask(run);
queueMicrotask(run);

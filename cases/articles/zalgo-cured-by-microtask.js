/*---
claim: A cache hit that is deferred with queueMicrotask calls back after the caller has gone on.
rule: microtasks-in-order
source: Article "Колбеки и event loop"
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
features: [queue-microtask]
expect: [hit ready]
forbid: [hit unset]
---*/
const cached = (callback) => queueMicrotask(() => callback('hit'));
let state = 'unset';
cached((how) => console.log(how, state));
state = 'ready';

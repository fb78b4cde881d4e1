/*---
claim: queueMicrotask passes no arguments to its callback, whatever it was given.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
features: [queue-microtask]
expect: [arguments 0]
forbid: [arguments 1]
---*/
queueMicrotask((...args) => console.log('arguments', args.length), 'extra');
